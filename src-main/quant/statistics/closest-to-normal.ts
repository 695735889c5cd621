import { barsInWords } from '#shared/bar-types';
import { compactText } from '#shared/number-text';
import type { ComparedType } from '#shared/results/comparison';

type Candidate = Pick<
  ComparedType,
  'type' | 'count' | 'isMatched' | 'jarqueBera' | 'jarqueBeraP' | 'shapiroWilk' | 'shapiroWilkP'
>;

const LEAST_BARS = 30;
const MOST_NAMED = 4;
const SIGNIFICANCE = 0.05;
/** With fat tails, a few returns more or less move Jarque-Bera by this much. */
const CLEAR_LEAD = 1.5;

const passes = ({ jarqueBeraP, shapiroWilkP }: Candidate): boolean =>
  Math.min(jarqueBeraP ?? 0, shapiroWilkP ?? 0) >= SIGNIFICANCE;
const distance = ({ jarqueBera }: Candidate): number => jarqueBera ?? Infinity;
const barsOf = (types: Candidate[]): string => barsInWords(types.map(({ type }) => type));

/** One sentence, which names a single type only where both tests agree on it and its lead is clear. */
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
  const level = ranked.filter((type) => distance(type) < CLEAR_LEAD * distance(best));
  const straightest = ranked.reduce((one, other) =>
    (other.shapiroWilk ?? 0) > (one.shapiroWilk ?? 0) ? other : one,
  );
  if (!level.includes(straightest))
    return `On these dates, Jarque-Bera puts the returns of ${barsOf([best])} closest to normal and Shapiro-Wilk those of ${barsOf([straightest])}; ${caveat}.`;
  if (level.length > MOST_NAMED || level.length === ranked.length)
    return `On these dates, no type is clearly closest to normal, as ${level.length} of the ${ranked.length} are about level; ${caveat}.`;
  if (level.length > 1)
    return `On these dates, the returns of ${barsOf(level)} are closest to normal, with little between them; ${caveat}.`;
  const lead = `Jarque-Bera ${compactText(best.jarqueBera)}, then ${compactText(second.jarqueBera)} for ${barsOf([second])}`;
  return `On these dates, the returns of ${barsOf([best])} are closest to normal (${lead}); ${caveat}.`;
}
