import { InputError } from '#shared/input-error';
import { isoTime } from '#shared/time';
import { BAR_COLUMNS, type Bars } from '../bars/bars';
import { advance, startFormulas } from './advance';
import { finiteOrMissing } from './operation';
import type { FeaturePlan } from './plan';

export { planFeatures, type FeaturePlan } from './plan';

/** Long enough to hide the cost of a step, and short enough for the buffers to stay in the processor's cache. */
const CHUNK_BARS = 2048;

function checkLoggedPrices({ loggedPrices }: FeaturePlan, bars: Bars): void {
  for (const { price, formula } of loggedPrices) {
    const bar = bars[price].findIndex((value) => value <= 0);
    if (bar < 0) continue;
    throw new InputError(
      `The formula "${formula.name}" takes the logarithm of ${price}, which is ${bars[price][bar]} at ${isoTime(bars.closeTime[bar])}, ` +
        `and a price at or below zero has none. Use a difference, such as ${price} - lag(${price}, 1).`,
      formula.setting,
    );
  }
}

function checkSomeValues(plan: FeaturePlan, columns: Float64Array[]): void {
  const empty = columns.findIndex((values) => values.every(Number.isNaN));
  if (empty < 0) return;
  throw new InputError(
    `The column "${plan.columns[empty]}" has no value on any row. ` +
      'Look in its formula for a division by zero, the logarithm or root of a value at or below zero, or vwap on bars without volume.',
    plan.formulas[empty].setting,
  );
}

function storeRows(
  column: Float64Array,
  values: Float64Array,
  firstBar: number,
  rows: Uint32Array,
  from: number,
  to: number,
): void {
  for (let row = from; row < to; row++) column[row] = finiteOrMissing(values[rows[row] - firstBar]);
}

/**
 * One column for each of the plan's, NaN where a value is missing.
 * @param rows The bars to keep, by number, ascending.
 */
export function computeFeatures(
  plan: FeaturePlan,
  bars: Bars,
  rows: Uint32Array,
  onChunk: (fraction: number) => void,
): Float64Array[] {
  checkLoggedPrices(plan, bars);
  const columns = plan.columns.map(() => new Float64Array(rows.length));
  const state = startFormulas(plan);
  const endBar = rows.length === 0 ? 0 : rows[rows.length - 1] + 1;
  let to = 0;
  for (let firstBar = 0; firstBar < endBar; firstBar += CHUNK_BARS) {
    const nextBar = Math.min(firstBar + CHUNK_BARS, endBar);
    const from = to;
    while (to < rows.length && rows[to] < nextBar) to++;
    const chunk = Object.fromEntries(
      BAR_COLUMNS.map((name) => [name, bars[name].subarray(firstBar, nextBar)]),
    ) as Bars;
    advance(state, chunk, (column, values) => storeRows(columns[column], values, firstBar, rows, from, to));
    onChunk(nextBar / endBar);
  }
  if (endBar > plan.warmUp) checkSomeValues(plan, columns);
  return columns;
}
