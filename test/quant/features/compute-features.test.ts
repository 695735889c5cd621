import { expect, test } from 'vitest';
import { computeFeatures } from '#quant/features/compute-features';
import { featureValues } from '#quant/features/feature-column';
import { checkLoggedPrices } from '#quant/features/logged-prices';
import { storedBars } from '#quant/features/stored-bars';
import { barsOf, planOf, valuesOf, walkingBars } from '../formulas/formula-values';

function shiftsOf(text, bars, latest, shifts) {
  const stored = storedBars(Int32Array.from(latest), shifts);
  const [values] = computeFeatures(planOf(text), bars, stored, () => {}).values;
  return Array.from({ length: shifts + 1 }, (_, shift) => [
    ...featureValues({ values, places: stored.places, shift }),
  ]);
}

test('each row gets its bar and those before it in full precision, across chunks', () => {
  const bars = walkingBars(10_000, 3);
  const latest = [-1, 0, 1, 9, 11, 2047, 2048, 2048, 9000, -2];
  const all = valuesOf('ema(close, 2)', bars);
  expect(shiftsOf('ema(close, 2)', bars, latest, 3)).toEqual(
    [0, 1, 2, 3].map((shift) => latest.map((bar) => all[bar - shift] ?? NaN)),
  );
});

test('a gap is found wherever it falls among bars that are all stored', () => {
  const close = Array.from({ length: 4099 }, (_, bar) => ([2050, 4098].includes(bar) ? 0 : 2));
  expect(shiftsOf('1 / close', barsOf({ close }), close.keys(), 0)).toEqual([
    close.map((one) => (one ? 0.5 : NaN)),
  ]);
});

test('only the bars that some row sees are stored, once each', () => {
  expect([...storedBars(Int32Array.of(-1, 5, 5, 6, 40), 1).bars]).toEqual([4, 5, 6, 39, 40]);
});

test('a value too large for float32 is missing', () => {
  expect(shiftsOf('10 ^ close', barsOf({ close: [2, 39, 500] }), [0, 1, 2], 0)).toEqual([[100, NaN, NaN]]);
});

test.each(['log(close)', 'sma(logReturn(close, 1), 2)'])(
  '%s says why a price below zero will not do',
  (text) => {
    const bars = barsOf({ close: [3, 2, -37.63, 4], closeTime: [0, 1e6, 2e6, 3e6] });
    expect(() => checkLoggedPrices(planOf(text), bars)).toThrow(
      'logarithm of close, which is -37.63 at 1970-01-01T00:00:02.000Z',
    );
  },
);
