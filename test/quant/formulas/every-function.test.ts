import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, startFormulas } from '#quant/formulas/advance';
import { FUNCTIONS } from '#quant/formulas/operations';
import { parametersOf } from '#quant/formulas/parameters';
import { planOf, valuesOf, walkingBars } from './formula-values';

const BARS = 420;
const SERIES = ['(close / 1000)', 'volume', 'open'];
const length = fc.integer({ min: 2, max: 25 });
const CONSTANTS = {
  length,
  fast: length,
  slow: length,
  signal: length,
  halfLife: length,
  width: fc.constantFrom(0.5, 2),
  share: fc.constantFrom(0, 0.3, 1),
  d: fc.constantFrom(0.2, 0.4, 1, 1.5),
  tolerance: fc.constantFrom(0.01, 0.001, 0.0003),
};

function callsOf(name) {
  const parameters = parametersOf(FUNCTIONS[name].signature);
  const given = parameters.map(({ name, range }, place) =>
    range ? CONSTANTS[name] : fc.constant(SERIES[place]),
  );
  return fc.tuple(...given).map((values) => `${name}(${values.join(', ')})`);
}

function spoilt(bars, bar, value) {
  for (const [name, column] of Object.entries(bars)) if (name !== 'closeTime') column[bar] = value;
  return bars;
}

/** Stops where the sizes run out, and between chunks keeps only a clone of the state. */
function inChunks(text, bars, sizes) {
  let state = startFormulas(planOf(text));
  const values = [];
  for (const size of sizes) {
    const cut = Object.entries(bars).map(([name, all]) => [
      name,
      all.slice(values.length, values.length + size),
    ]);
    advance(state, Object.fromEntries(cut), (_result, chunk) => values.push(...chunk));
    state = structuredClone(state);
  }
  return values;
}

test('there are over 40 functions, each listed under the name in its signature, with an example that calls it', () => {
  expect(Object.keys(FUNCTIONS).length).toBeGreaterThan(40);
  for (const [name, { signature, example }] of Object.entries(FUNCTIONS)) {
    expect(signature.split('(')[0]).toBe(name);
    expect(example).toContain(`${name}(`);
  }
});

describe.each(Object.keys(FUNCTIONS).filter((name) => name !== 'lead'))('%s', (name) => {
  test('gives the same bits in any chunks, and when the data is cut short', () => {
    const sizes = fc.array(fc.oneof(fc.nat(3), fc.nat(150)), { minLength: 3, maxLength: 9 });
    fc.assert(
      fc.property(callsOf(name), fc.nat(), sizes, fc.nat(BARS - 1), (text, seed, sizes, hole) => {
        const bars = spoilt(walkingBars(BARS, seed), hole, NaN);
        const values = inChunks(text, bars, sizes);
        const whole = valuesOf(text, bars);
        expect(values.findIndex((value, bar) => !Object.is(value, whole[bar]))).toBe(-1);
      }),
      { numRuns: 12 },
    );
  });

  test('is missing only in its warm-up, and for as long after a bad bar', () => {
    fc.assert(
      fc.property(callsOf(name), fc.nat(), fc.constantFrom(NaN, Infinity, -Infinity), (text, seed, bad) => {
        const { warmUp } = planOf(text);
        const hole = warmUp + 7;
        const values = valuesOf(text, spoilt(walkingBars(2 * hole + 9, seed), hole, bad));
        expect(values.findIndex(Number.isFinite)).toBe(warmUp);
        expect(
          [...values.slice(warmUp, hole), ...values.slice(hole + warmUp + 1)].every(Number.isFinite),
        ).toBe(true);
        expect(Number.isNaN(values[hole + warmUp])).toBe(FUNCTIONS[name].group !== 'Calendar');
      }),
      { numRuns: 4 },
    );
  });
});

test('formulas that share their parts give the values of each alone', () => {
  const calls = Object.keys(FUNCTIONS)
    .filter((name) => name !== 'lead')
    .map(callsOf);
  fc.assert(
    fc.property(fc.tuple(...calls), fc.nat(), (texts, seed) => {
      const bars = walkingBars(BARS, seed);
      const together = [];
      advance(startFormulas(planOf(...texts)), bars, (result, values) => (together[result] = [...values]));
      expect(together).toEqual(texts.map((text) => valuesOf(text, bars)));
    }),
    { numRuns: 2 },
  );
});
