import { barsInWords, barTitle } from '#shared/bar-types';
import { countText } from '#shared/number-text';
import type { ComparedType } from '#shared/results/comparison';
import { MATCHED_WITHIN, missOf } from './match-count';

/** Whether the largest return alone gives over half of the fourth moment. */
function restsOnOneReturn({ largest, kurtosis, count }: ComparedType): boolean {
  return largest !== null && kurtosis !== null && largest ** 4 / (count - 1) > (kurtosis + 3) / 2;
}

/** What a reader must know before trusting the order of these types. */
export function caveats(types: ComparedType[], target: number): string[] {
  const notes = types
    .filter(({ isMatched }) => !isMatched)
    .map(({ type, count }) =>
      missOf(count, target) > MATCHED_WITHIN
        ? `${barTitle(type)} bars came no nearer than ${countText(count)}, so are not ranked.`
        : `${barTitle(type)} bars crowd into one day, out of proportion to its ticks, so are not ranked.`,
    );
  const fragile = types.filter(restsOnOneReturn).map(({ type }) => type);
  if (fragile.length === 0) return notes;
  const whose = fragile.length === types.length ? 'each type' : barsInWords(fragile);
  return [
    ...notes,
    `A single return, such as a night's gap or a bad print, gives most of the kurtosis of ${whose}.`,
  ];
}
