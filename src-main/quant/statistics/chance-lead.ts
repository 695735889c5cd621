import { sum } from 'd3-array';
import type { ReturnStatistics } from '#shared/results/comparison';
import { jarqueBera } from './jarque-bera';
import { type Moments, momentsOf } from './moments';
import { T_975 } from './student-t';

/** The dates are cut into this many stretches, the same for every type. */
export const STRETCHES = 20;

/** The mean Jarque-Bera of normal returns. Added, it keeps the ratio of two figures near 0 from counting as a lead. */
const NORMAL_MEAN = 2;

type Jackknifed = Pick<ReturnStatistics, 'jarqueBera' | 'withoutStretch'>;

/** The moments of all the parts' values together. */
function pooled(parts: Moments[]): Moments {
  const count = sum(parts, (part) => part.count);
  const mean = sum(parts, (part) => part.count * part.mean) / count;
  const over = (term: (part: Moments, gap: number) => number): number =>
    sum(parts, (part) => part.count * term(part, part.mean - mean)) / count;
  return {
    count,
    mean,
    second: over(({ second }, gap) => second + gap ** 2),
    third: over(({ second, third }, gap) => third + 3 * gap * second + gap ** 3),
    fourth: over(
      ({ second, third, fourth }, gap) => fourth + 4 * gap * third + 6 * gap ** 2 * second + gap ** 4,
    ),
  };
}

export function jarqueBeraWithoutEach(stretches: ArrayLike<number>[]): number[] {
  const parts = stretches.map(momentsOf);
  return parts.map(
    (omitted) => jarqueBera(pooled(parts.filter((part) => part !== omitted && part.count > 0))).statistic,
  );
}

/**
 * Whether the leader's lower Jarque-Bera is within the 95% interval of a block jackknife of the two's log ratio.
 * Both lose the same stretch at once, so the luck that they share cancels, and a lead that one stretch gives fails.
 */
export function mayBeChance(leader: Jackknifed, other: Jackknifed): boolean {
  const lead = (ahead: number | null, behind: number | null): number =>
    Math.log(((behind ?? NaN) + NORMAL_MEAN) / ((ahead ?? NaN) + NORMAL_MEAN));
  const { count, second } = momentsOf(
    leader.withoutStretch.map((ahead, at) => lead(ahead, other.withoutStretch[at])),
  );
  const margin = T_975[count - 2] * Math.sqrt((count - 1) * second);
  return !(lead(leader.jarqueBera, other.jarqueBera) > margin);
}
