import { SECOND } from '#shared/time';
import type { GrowingBars } from '../bars/growing/growing-bars';
import { FORMULA_COLUMNS } from '../formulas/operation';

/** What a formula may name on bars that are cut back from each event. Quotes also have `bid` and `ask`. */
export const ALIGNED_COLUMNS = [...FORMULA_COLUMNS, 'duration'];

function valueOf(
  bars: GrowingBars,
  name: string,
  ends: Float64Array,
  multiplier: number,
): (event: number, bar: number) => number {
  const { count, ages, value, volume } = bars;
  if (name === 'closeTime') return (event, bar) => ends[event] - ages[bar];
  if (name === 'duration') return (_event, bar) => (ages[bar + 1] - ages[bar]) / SECOND;
  if (name === 'vwap')
    return (event, bar) => value[event * count + bar] / multiplier / volume[event * count + bar];
  const values = bars[name as 'close'];
  return (event, bar) => values[event * count + bar];
}

/**
 * One column of a batch of events' bars as a single series, each event's oldest first. A missing value stands before
 * each event's, so every function starts afresh there.
 */
export function alignedColumn(
  bars: GrowingBars,
  name: string,
  ends: Float64Array,
  multiplier: number,
): Float64Array {
  const { count } = bars;
  const read = valueOf(bars, name, ends, multiplier);
  const column = new Float64Array(ends.length * (count + 1));
  for (let event = 0, at = 0; event < ends.length; event++) {
    column[at++] = name === 'closeTime' ? read(event, count) : NaN;
    for (let bar = count - 1; bar >= 0; bar--) column[at++] = read(event, bar);
  }
  return column;
}
