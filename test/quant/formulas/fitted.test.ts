import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { computeSeries } from '#quant/formulas/advance';
import { fitParameters, fittedResults, withFits } from '#quant/formulas/fitted/fit-parameters';
import { fractionalWeights } from '#quant/formulas/fractional-weights';
import { planFormula } from '#quant/formulas/single-formula';
import { adf } from '#quant/statistics/adf';
import reference from '../../reference/time-series.json';
import { barsOf, CONTEXT, planOf, valuesOf, walkingBars } from './formula-values';

const all = (bars) => [{ fromBar: 0, toBar: bars.close.length }];

test('d = 0.4 has 11, 282 and 1,458 weights at the three usual tolerances', () => {
  expect([0.01, 1e-4, 1e-5].map((tolerance) => fractionalWeights(0.4, tolerance).length)).toEqual([
    11, 282, 1458,
  ]);
  expect(fractionalWeights(0.5, 0.05)).toEqual([1, -0.5, -0.125, -0.0625]);
});

test.each([0.01, 8e-4, 7.5e-4, 3e-4, 2.95e-4, 1e-4, 1e-5])(
  'a fractional difference at a tolerance of %d is the plain weighted sum',
  (tolerance) => {
    const bars = walkingBars(2500, 4);
    const weights = fractionalWeights(0.4, tolerance);
    const values = computeSeries(planOf(`fracDiff(close, 0.4, ${tolerance})`), bars);
    const errors = range(weights.length - 1, 2500).map((bar) =>
      Math.abs(values[bar] - sum(weights, (weight, k) => weight * bars.close[bar - k])),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-10);
  },
);

test("the search finds the least d whose feature passes the test, with the feature's own tolerance", () => {
  const bars = walkingBars(1500, 5);
  const plan = planOf('leastFracDiff(close, 0.001)');
  const fits = fitParameters(plan, bars, all(bars));
  const { d, curve, criticalValue } = fits[0].search;
  const withD = (d) => valuesOf(`fracDiff(close, ${d}, 0.001)`, bars).slice(plan.warmUp);
  const statisticAt = (d) => adf([Float64Array.from(withD(d))]).statistic;
  expect(statisticAt(d)).toBeLessThan(criticalValue);
  expect(statisticAt(d - 0.01)).toBeGreaterThan(criticalValue);
  expect(curve.find((point) => point.d === d).statistic).toBeCloseTo(statisticAt(d), 8);
  expect(curve[0]).toMatchObject({ d: 0, correlation: expect.closeTo(1, 9) });
  expect(curve.at(-1).correlation).toBeLessThan(0.2);
  expect([...computeSeries(withFits(plan, fits), bars)]).toEqual([
    ...Array(plan.warmUp).fill(NaN),
    ...withD(d),
  ]);
});

test('a series that is stationary is left alone, and one that no d mends is differenced once', () => {
  const bars = walkingBars(400, 6);
  const plan = planOf('leastFracDiff(volume, 0.01)', 'leastFracDiff(0 * close, 0.01)');
  expect(fitParameters(plan, bars, all(bars)).map(({ search }) => search)).toMatchObject([
    { d: 0, passes: true },
    { d: 1, passes: false },
  ]);
});

test('GARCH has the weights and forecast that SciPy finds', () => {
  const { returns, alpha, beta, forecast } = reference.garch;
  const bars = barsOf({ close: returns });
  const plan = planOf('garch(close)');
  const fits = fitParameters(plan, bars, all(bars));
  expect(fits[0].parameters.slice(1)).toEqual([expect.closeTo(alpha, 3), expect.closeTo(beta, 3)]);
  expect(computeSeries(withFits(plan, fits), bars).at(-1)).toBeCloseTo(forecast, 3);
});

test('bars outside the spans change no fit, and no fit changes which values are missing', () => {
  const spans = [
    { fromBar: 0, toBar: 300 },
    { fromBar: 500, toBar: 800 },
  ];
  const [bars, changed] = [walkingBars(900, 7), walkingBars(900, 7)];
  bars.close[850] = NaN;
  changed.close.fill(1, 300, 500).fill(2, 800);
  const plan = planOf('garch(momentum(leastFracDiff(ema(close, 2), 0.01), 1)) / atr(3)');
  const fits = fitParameters(plan, bars, spans);
  expect(fitParameters(plan, changed, spans)).toEqual(JSON.parse(JSON.stringify(fits)));
  expect(fitParameters(plan, bars, spans.slice(1))).not.toEqual(fits);
  const missing = (schedule) => Array.from(computeSeries(schedule, bars), Number.isNaN);
  expect(missing(withFits(plan, fits))).toEqual(missing(plan));
});

test('a plan says which results depend on each fit', () => {
  const plan = planOf(
    'fracDiff(close) * 2',
    'sma(close, 5)',
    'garch(volume) + fracDiff(close)',
    'fracDiff(close, 0.3)',
  );
  expect(fittedResults(plan)).toEqual([[0, 2], [2]]);
});

test('too few training bars, and a fitted function in a label, are refused', () => {
  const bars = walkingBars(90, 8);
  expect(() => fitParameters(planOf('fracDiff(close)'), bars, all(bars))).toThrow(
    /needs \d+ training bars in a row/,
  );
  expect(() => fitParameters(planOf('garch(close)'), bars, all(bars))).toThrow(
    /needs 100 training bars and has 90/,
  );
  const formula = { name: 'label', text: '1 + fracDiff(close)', setting: '' };
  expect(() => planFormula(formula, { ...CONTEXT, role: 'label' })).toThrow(
    /would be fitted to the data at character 5/,
  );
});
