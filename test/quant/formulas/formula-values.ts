import { randomLcg, randomNormal } from 'd3-random';
import { BAR_COLUMNS } from '#quant/bars/bars';
import { advance, startFormulas } from '#quant/formulas/advance';
import { formulasOf } from '#quant/features/expansion';
import { FORMULA_COLUMNS } from '#quant/formulas/operation';
import { planFeatures } from '#quant/formulas/plan';

/** Bars with the given columns; any other is a copy of `close`. */
export function barsOf(columns) {
  return Object.fromEntries(
    BAR_COLUMNS.map((name) => [name, Float64Array.from(columns[name] ?? columns.close)]),
  );
}

export function walkingBars(count, seed, level = 1000) {
  const normal = randomNormal.source(randomLcg(seed))();
  const close = Array.from({ length: count }, () => (level += normal()));
  return barsOf({
    close,
    high: close.map((price) => price + Math.abs(normal())),
    low: close.map((price) => price - Math.abs(normal())),
    volume: close.map(() => Math.exp(normal())),
  });
}

export const CONTEXT = { columns: FORMULA_COLUMNS, calendar: { timeZone: 'UTC', session: null } };

export function planOf(text) {
  const plan = planFeatures(formulasOf({ x: text }), [10], CONTEXT);
  return { ...plan, warmUp: plan.results[0].warmUp };
}

/** A formula's value on every bar, in full precision. */
export function valuesOf(text, bars) {
  let result;
  advance(startFormulas(planOf(text)), bars, (_column, values) => (result = Array.from(values)));
  return result;
}
