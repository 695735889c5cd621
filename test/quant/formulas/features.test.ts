import { expect, test } from 'vitest';
import { computeFeatures, planFeatures } from '#quant/formulas/features';
import { featuresSchema } from '#shared/schema/features';
import { barsOf, planOf, valuesOf, walkingBars } from './formula-values';

const everyBar = (plan, bars) => computeFeatures(plan, bars, Uint32Array.from(bars.close.keys()), () => {});

test('only a formula that uses period is repeated, and the warm-up is the longest', () => {
  const plan = planFeatures({
    formulas: { rsi: 'rsi(close, period)', slow: 'lag(sma(close, 30), 2)' },
    periods: [10, 20],
  });
  expect(plan.columns).toEqual(['rsi_10', 'rsi_20', 'slow']);
  expect(plan.warmUp).toBe(31);
  expect(structuredClone(plan)).toEqual(plan);
});

test.each([
  [{ rsi: 'rsi(close, period)', rsi_10: 'close' }, 'rsi_10'],
  [{ gap: 'open', Gap: 'close' }, 'Gap'],
  [{ Label: 'close' }, 'Label'],
  [{ known_time: 'close' }, 'known_time'],
])('the names of %j collide', (formulas, name) => {
  expect(() => planFeatures({ formulas, periods: [10] })).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('same name'),
      setting: `features.formulas.${name}`,
    }),
  );
});

test.each([
  ['close + period', 5001, 'more than 5,000 columns'],
  ['sma(close, 90000 + period)', 200, 'more than 10,000,000 bars'],
  [`close${' + period'.repeat(100)}`, 600, 'more than 50,000 distinct'],
])('features past a limit are refused (%#)', (text, count, message) => {
  const periods = Array.from({ length: count }, (_, place) => place + 1);
  expect(() => planFeatures({ formulas: { x: text }, periods })).toThrow(message);
});

test('a shared subexpression is computed once', () => {
  const { steps } = planFeatures({
    formulas: { a: 'close / sma(close, 10)', b: 'high - sma((close), period)' },
    periods: [10],
  });
  expect(steps.filter(({ source }) => source.operation === 'sma')).toHaveLength(1);
});

test('the rows asked for are stored in full, across chunks, with progress up to 1', () => {
  const bars = walkingBars(10_000, 3);
  const rows = Uint32Array.of(0, 9, 2047, 2048, 2048, 9000);
  const fractions = [];
  const [column] = computeFeatures(planOf('ema(close, 10)'), bars, rows, (fraction) =>
    fractions.push(fraction),
  );
  const all = valuesOf('ema(close, 10)', bars);
  expect(column).toEqual(Float64Array.from(rows, (bar) => all[bar]));
  expect(fractions.at(-1)).toBe(1);
});

test('a value that overflows is missing', () => {
  expect(everyBar(planOf('10 ^ close'), barsOf({ close: [2, 500] }))).toEqual([Float64Array.of(100, NaN)]);
});

test('the default formulas have values on flat stretches, at negative prices and without sizes', () => {
  const close = [...Array(200).fill(5), ...walkingBars(100, 4, -20).close, ...Array(20_000).fill(-3.3), 1, 2];
  const plan = planFeatures(featuresSchema.parse({}));
  const columns = everyBar(plan, barsOf({ close, volume: close.map(() => 0), vwap: close.map(() => NaN) }));
  expect(columns.map((values) => values.subarray(plan.warmUp).every(Number.isFinite))).toEqual(
    Array(18).fill(true),
  );
});

test.each(['log(close)', 'sma(logReturn(close, 1), 2)'])(
  '%s says why a price below zero will not do',
  (text) => {
    expect(() =>
      everyBar(planOf(text), barsOf({ close: [3, 2, -37.63, 4], closeTime: [0, 1e6, 2e6, 3e6] })),
    ).toThrow('logarithm of close, which is -37.63 at 1970-01-01T00:00:02.000Z');
  },
);

test('a column with no value at all is named, unless the bars end within the warm-up', () => {
  const plan = planOf('log(sma(close, 3))');
  expect(() => everyBar(plan, barsOf({ close: [-1, -2, -3] }))).toThrow('"x" has no value on any row');
  expect(everyBar(plan, barsOf({ close: [1, 2] }))).toEqual([Float64Array.of(NaN, NaN)]);
});
