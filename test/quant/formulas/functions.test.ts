import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, startFormulas } from '#quant/formulas/advance';
import { formulasOf } from '#quant/features/expansion';
import { planFeatures } from '#quant/formulas/plan';
import { FUNCTIONS } from '#quant/formulas/operations';
import reference from '../../reference/indicators.json';
import { CONTEXT, barsOf, planOf, valuesOf, walkingBars } from './formula-values';

const CALLS = Object.values(FUNCTIONS)
  .filter(({ signature }) => !signature.startsWith('lead'))
  .map(({ signature }) =>
    signature
      .replace(/series|first/, 'close / 1000')
      .replace(/second|condition/g, 'volume')
      .replace('length', 'period'),
  );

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

test('rolling statistics are accurate after two million bars at a level of 1e9', () => {
  const bars = walkingBars(2_000_000, 1, 1e9);
  const [means, deviations, scores] = ['sma', 'std', 'zScore'].map((name) =>
    valuesOf(`${name}(close, 30)`, bars),
  );
  for (let bar = 1_999_900; bar < 2_000_000; bar++) {
    const window = bars.close.slice(bar - 29, bar + 1).map((price) => price - 1e9);
    const mean = window.reduce((sum, value) => sum + value) / 30;
    const deviation = Math.sqrt(window.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 30);
    expect(means[bar] - 1e9).toBeCloseTo(mean, 6);
    expect(deviations[bar]).toBeCloseTo(deviation, 10);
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

test.each(CALLS)('%s is missing only in its warm-up, and while a bad bar is in reach', (text) => {
  const { warmUp } = planOf(text);
  for (const bad of [NaN, Infinity, -Infinity]) {
    const bars = walkingBars(120, 2);
    for (const column of Object.values(bars)) column[53] = bad;
    const values = valuesOf(text, bars);
    expect(values.findIndex(Number.isFinite)).toBe(warmUp);
    expect(values[53 + warmUp]).toBeNaN();
    expect([...values.slice(warmUp, 53), ...values.slice(54 + warmUp)].every(Number.isFinite)).toBe(true);
  }
});

test('any cut into chunks, with the state cloned between them or the end cut off, gives the values of each formula alone', () => {
  const texts = [...CALLS, 'ema(zScore(rsi(close, period), 3), period) > lag(mfi(period), 2) / 100'];
  const formulas = Object.fromEntries(texts.map((text, place) => [`f${place}`, text]));
  const sizes = fc.array(fc.nat(40), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 25 }),
      sizes,
      fc.nat(319),
      (seed, period, sizes, hole) => {
        const bars = walkingBars(320, seed);
        bars.close[hole] = bars.high[hole] = NaN;
        let state = startFormulas(planFeatures(formulasOf(formulas), [period], CONTEXT));
        const columns = texts.map(() => []);
        let end = 0;
        for (const size of sizes) {
          const chunk = Object.fromEntries(
            Object.entries(bars).map(([name, all]) => [name, all.slice(end, end + size)]),
          );
          advance(state, chunk, (column, values) => columns[column].push(...values));
          state = structuredClone(state);
          end += size;
        }
        expect(columns).toEqual(
          texts.map((text) => valuesOf(text.replaceAll('period', period), bars).slice(0, end)),
        );
      },
    ),
  );
});
