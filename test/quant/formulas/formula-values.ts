import { randomLcg, randomNormal } from 'd3-random';
import { BAR_COLUMNS } from '#quant/bars/bars';
import { advance, startFormulas } from '#quant/formulas/advance';
import { formulasOf } from '#quant/features/expansion';
import { FORMULA_COLUMNS } from '#quant/formulas/operation';
import { planFeatures } from '#quant/formulas/plan';
import { HOUR } from '#shared/time';

/** Bars with the given columns; any other is a copy of `close`. */
export function barsOf(columns) {
  return Object.fromEntries(
    [...BAR_COLUMNS, 'buy_volume'].map((name) => [name, Float64Array.from(columns[name] ?? columns.close)]),
  );
}

export function walkingBars(count, seed, level = 1000) {
  const normal = randomNormal.source(randomLcg(seed))();
  const close = Array.from({ length: count }, () => (level += normal()));
  const open = close.map((price) => price + normal());
  const volume = close.map(() => Math.exp(normal()));
  return barsOf({
    closeTime: close.map((_price, bar) => 1.7e15 + bar * 7 * HOUR),
    open,
    close,
    high: close.map((price, bar) => Math.max(price, open[bar]) + Math.abs(normal())),
    low: close.map((price, bar) => Math.min(price, open[bar]) - Math.abs(normal())),
    volume,
    value: volume.map((size, bar) => size * close[bar]),
    buy_volume: volume.map((size) => size / (1 + Math.exp(normal()))),
  });
}

export const CONTEXT = {
  columns: [...FORMULA_COLUMNS, 'buy_volume'],
  calendar: { timeZone: 'America/New_York', session: null },
};

export function planOf(...texts) {
  const plan = planFeatures(
    texts.flatMap((text) => formulasOf({ x: text })),
    [10],
    CONTEXT,
  );
  return { ...plan, warmUp: plan.results[0].warmUp };
}

/** A formula's value on every bar, in full precision. */
export function valuesOf(text, bars) {
  let result;
  advance(startFormulas(planOf(text)), bars, (_column, values) => (result = Array.from(values)));
  return result;
}
