import { barsInWords } from '#shared/bar-types';
import { compactText } from '#shared/number-text';
import type { ComparedType } from '#shared/results/comparison';
import { mayBeChance } from './chance-lead';

type Candidate = Pick<
  ComparedType,
  | 'type'
  | 'count'
  | 'isMatched'
  | 'jarqueBera'
  | 'jarqueBeraP'
  | 'withoutStretch'
  | 'shapiroWilk'
  | 'shapiroWilkP'
>;

const LEAST_BARS = 30;
const MOST_NAMED = 3;
const SIGNIFICANCE = 0.05;
/** A smaller ratio of Jarque-Bera could come from counts that are only nearly the same. */
const CLEAR_LEAD = 1.5;

const passes = ({ jarqueBeraP, shapiroWilkP }: Candidate): boolean =>
  Math.min(jarqueBeraP ?? 0, shapiroWilkP ?? 0) >= SIGNIFICANCE;
const distance = ({ jarqueBera }: Candidate): number => jarqueBera ?? Infinity;
const barsOf = (types: Candidate[]): string => barsInWords(types.map(({ type }) => type));

/** One sentence, which calls a type closest only where both tests agree on it, and says if its lead is unsure. */
export function closestToNormal(types: Candidate[]): string {
  const ranked = types
    .filter(({ isMatched, count, jarqueBera }) => isMatched && count >= LEAST_BARS && jarqueBera !== null)
    .sort((one, other) => distance(one) - distance(other));
  if (ranked.length < 2)
    return `No type can be ranked: that takes two with nearly the same count, of ${LEAST_BARS} bars or more, and a price that moves.`;

  const passing = ranked.filter(passes);
  if (passing.length > 1)
    return `On these dates, the tests cannot tell the returns of ${barsOf(passing)} from normal, so none of them is clearly closest.`;

  const [best, second] = ranked;
  const caveat =
    passing.length === 0
      ? "no type's returns pass both tests of normality"
      : `only those of ${barsOf(passing)} pass both tests of normality`;
  const saying = (finding: string): string =>
    `On these dates, of the ${ranked.length} types ranked, ${finding}; ${caveat}.`;
  const straightest = ranked.reduce((one, other) =>
    (other.shapiroWilk ?? 0) > (one.shapiroWilk ?? 0) ? other : one,
  );
  if (straightest !== best)
    return saying(
      `none is clearly closest to normal, as Jarque-Bera favours ${barsOf([best])} and Shapiro-Wilk ${barsOf([straightest])}`,
    );
  const leading = `the returns of ${barsOf([best])} are closest to normal`;
  const rivals = ranked
    .slice(1)
    .filter((type) => distance(type) < CLEAR_LEAD * distance(best) || mayBeChance(best, type));
  if (rivals.length > 0) {
    const named = rivals.length > MOST_NAMED ? `${rivals.length} of the others` : barsOf(rivals);
    return saying(`${leading}, but their lead over ${named} is slight or may be chance`);
  }
  return saying(
    `${leading} (Jarque-Bera ${compactText(best.jarqueBera)}, then ${compactText(second.jarqueBera)} for ${barsOf([second])})`,
  );
}
