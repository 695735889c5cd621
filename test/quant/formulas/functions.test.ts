import fc from 'fast-check';
import { expect, test } from 'vitest';
import reference from '../../reference/indicators.json';
import { barsOf, planOf, valuesOf, walkingBars } from './formula-values';

test.each(Object.entries(reference.expected))(
  '%s agrees with TA-Lib, and starts on the same bar',
  (text, expected) => {
    const values = valuesOf(text, barsOf(reference.bars));
    expect(values.map(Number.isNaN)).toEqual(expected.map((value) => value === null));
    expect(planOf(text).warmUp).toBe(expected.findIndex((value) => value !== null));
    const errors = expected.map((value, bar) => (value === null ? 0 : Math.abs(values[bar] - value)));
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  },
);

test.each([
  ['lag(close, 2)', [NaN, NaN, 1, 4]],
  ['logReturn(close, 1) / log(2)', [NaN, 2, -1, 0]],
  ['zScore(close, 2)', [NaN, 1, -1, 0]],
  ['sqrt(close - 4)', [NaN, 0, NaN, NaN]],
  ['log(close - 1)', [NaN, Math.log(3), 0, 0]],
  ['exp(close - 2)', [1 / Math.E, Math.E ** 2, 1, 1]],
  ['abs(close - 2)', [1, 2, 0, 0]],
  ['sign(close - 2)', [-1, 1, 0, 0]],
  ['min(close, lag(close, 1))', [NaN, 1, 2, 2]],
  ['max(close, 3)', [3, 4, 3, 3]],
  ['clip(close, 1.5, 3)', [1.5, 3, 2, 2]],
  ['floor(-close / 2)', [-1, -2, -1, -1]],
  ['mod(-close, 3)', [2, 2, 1, 1]],
  ['sin(close) ^ 2 + cos(close) ^ 2', [1, 1, 1, 1]],
  ['tanh(log(close))', [0, 15 / 17, 0.6, 0.6]],
  ['crossAbove(close, 1.5)', [NaN, 1, 0, 0]],
  ['if(close > 3, lag(close, 2), close)', [NaN, NaN, 2, 2]],
  ['if(close == 2, 0, 1 / (close - 2))', [-1, 0.5, 0, 0]],
  ['if(1 / (close - 2), 5, 6)', [5, 5, NaN, NaN]],
  ['1 or 1 / (close - 2)', [1, 1, NaN, NaN]],
  ['minMax(close, 2)', [NaN, 1, 0, 0]],
  ['scaleStd(close, 2)', [NaN, 8 / 3, 2, NaN]],
  ['correlation(close, -close, 2)', [NaN, -1, -1, 0]],
  ['rankCorrelation(close, -close, 2)', [NaN, -1, -1, 0]],
  ['fracDiff(close, 1)', [NaN, 3, -2, 0]],
  ['fracDiff(close, 0)', [1, 4, 2, 2]],
  ['1 / (close - 2)', [-1, 0.5, NaN, NaN]],
  ['roc(close - 1, 1)', [NaN, 0, -200 / 3, 0]],
  ['lag(close, 1) ^ 0', [NaN, 1, 1, 1]],
  ['close > lag(close, 1)', [NaN, 1, 0, 0]],
  ['close >= lag(close, 1)', [NaN, 1, 0, 1]],
  ['close < lag(close, 1)', [NaN, 0, 1, 0]],
  ['close <= lag(close, 1)', [NaN, 0, 1, 1]],
  ['close == lag(close, 1)', [NaN, 0, 0, 1]],
  ['close != lag(close, 1)', [NaN, 1, 1, 0]],
])('%s of 1, 4, 2, 2 is %s', (text, expected) => {
  expect(valuesOf(text, barsOf({ close: [1, 4, 2, 2] }))).toEqual(
    expected.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12))),
  );
});

test('rolling statistics are accurate after 300,000 bars at a level of 1e9', () => {
  const bars = walkingBars(300_000, 1, 1e9);
  const [means, deviations, scores, slopes] = ['sma', 'std', 'zScore', 'slope'].map((name) =>
    valuesOf(`${name}(close, 30)`, bars),
  );
  for (let bar = 299_900; bar < 300_000; bar++) {
    const window = bars.close.slice(bar - 29, bar + 1).map((price) => price - 1e9);
    const mean = window.reduce((sum, value) => sum + value) / 30;
    const deviation = Math.sqrt(window.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 30);
    expect(means[bar] - 1e9).toBeCloseTo(mean, 6);
    expect(deviations[bar]).toBeCloseTo(deviation, 10);
    expect(slopes[bar]).toBeCloseTo(
      window.reduce((sum, value, at) => sum + value * (at - 14.5), 0) / 2247.5,
      10,
    );
    expect(scores[bar]).toBeCloseTo((window[29] - mean) / deviation, 10);
  }
});

test('a constant window has a z-score of exactly 0, whatever came before it', () => {
  const value = fc.double({ min: -1e12, max: 1e12, noNaN: true });
  fc.assert(
    fc.property(fc.array(value), value, fc.integer({ min: 1, max: 20 }), (before, level, length) => {
      const bars = barsOf({ close: [...before, ...Array(length).fill(level)] });
      expect(valuesOf(`zScore(close, ${length})`, bars).at(-1)).toBe(0);
    }),
  );
});

test('so has one whose values differ only by rounding', () => {
  expect(valuesOf('zScore(close, 3)', barsOf({ close: [0.3, 0.1 + 0.2, 0.3] })).at(-1)).toBe(0);
});
