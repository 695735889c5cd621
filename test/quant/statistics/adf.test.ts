import { expect, test } from 'vitest';
import { adf } from '#quant/statistics/adf';
import reference from '../../reference/time-series.json';

const near = (value) => expect.closeTo(value, 6);

test.each(Object.entries(reference.adf))(
  'the test of %s agrees with statsmodels',
  (_name, { values, expected }) => {
    expect(adf([Float64Array.from(values)])).toEqual({
      ...expected,
      statistic: near(expected.statistic),
      pValue: near(expected.pValue),
      criticalValues: Object.fromEntries(
        Object.entries(expected.criticalValues).map(([level, value]) => [level, near(value)]),
      ),
    });
  },
);

test('no row spans two stretches, so their order does not matter', () => {
  const values = Float64Array.from(reference.adf['a walk whose steps have memory'].values);
  const stretches = [values.subarray(0, 100), values.subarray(140), values.subarray(110, 112)];
  const result = adf(stretches);
  expect(result.lags).toBeGreaterThan(0);
  expect(result.rows).toBe(210 - 2 * (result.lags + 1));
  expect(adf(stretches.reverse()).statistic).toBeCloseTo(result.statistic, 9);
});

test.each([
  ['no values', []],
  ['three values', [1, 3, 2]],
  ['a constant', Array(50).fill(0.1)],
  ['a straight line', Array.from({ length: 50 }, (_, at) => at / 10)],
])('%s cannot be tested', (_name, values) => {
  expect(adf([Float64Array.from(values)])).toBeNull();
});
