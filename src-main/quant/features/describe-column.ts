import type { ExpandedColumn, PlannedFrame } from './expansion';

/** What a column is, in a sentence. */
export function describeColumn(
  { formula, frame, result, shift }: ExpandedColumn,
  frames: PlannedFrame[],
): string {
  const { instrument, timeframe, plan } = frames[frame];
  const { period } = plan.results[result];
  return [
    formula.text,
    period !== null && ` with period ${period}`,
    `, on the ${timeframe === null ? '' : `${timeframe} `}bars of ${instrument}`,
    shift > 0 ? `, ${shift} of them before the latest known at the event.` : ', as known at the event.',
  ]
    .filter(Boolean)
    .join('');
}
