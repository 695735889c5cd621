import { expect, test } from 'vitest';
import { autocorrelation } from '#quant/statistics/autocorrelation';
import { jarqueBera } from '#quant/statistics/jarque-bera';
import { excessKurtosis } from '#quant/statistics/kurtosis';
import { momentsOf, sampleVariance } from '#quant/statistics/moments';
import { shapiroWilk } from '#quant/statistics/shapiro-wilk';
import { skew } from '#quant/statistics/skew';
import { varianceVariation, variation } from '#quant/statistics/stability';
import cases from '../../reference/distribution.json';

const MODULUS = 2 ** 31 - 1;
const SHAPES = {
  bell: (a, b, c, d) => a + b + c + d,
  fat: (a, b, c) => (a - b) / (c + 0.05) / 1000,
  skewed: (a, b) => 1e6 + a / (b + 0.1),
  tied: (a, b) => Math.floor(5 * (a + b)),
};

function sample(shape, count) {
  let state = count;
  const next = () => (state = (state * 48271) % MODULUS) / MODULUS;
  return Float64Array.from({ length: count }, () => SHAPES[shape](next(), next(), next(), next()));
}

test.each(cases)("$count $shape values have SciPy's statistics to 1e-6", ({ shape, count, expected }) => {
  const values = sample(shape, count);
  const moments = momentsOf(values);
  const { w, p } = shapiroWilk(values.slice().sort());
  const third = count / 3;
  const ours = {
    skew: skew(moments),
    kurtosis: excessKurtosis(moments),
    jarqueBera: jarqueBera(moments).statistic,
    jarqueBeraP: jarqueBera(moments).p,
    w,
    wP: p,
    lag1: autocorrelation(values, 1),
    lag2: autocorrelation(values, 2),
    variation: variation(values),
    varianceVariation: varianceVariation([0, 1, 2].map((at) => values.slice(at * third, (at + 1) * third))),
  };
  for (const [name, value] of Object.entries(expected))
    expect(Math.abs(ours[name] - value) / Math.max(1, Math.abs(value)), name).toBeLessThan(1e-6);
});

test('values that differ only in their last digits keep their mean, deviation and serial correlation', () => {
  const values = [10_000_000.2, ...Array.from({ length: 500 }, () => [10_000_000.1, 10_000_000.3]).flat()];
  const moments = momentsOf(values);
  expect(moments.mean).toBe(10_000_000.2);
  expect(Math.sqrt(sampleVariance(moments))).toBeCloseTo(0.1, 8);
  expect(autocorrelation(values, 1)).toBeCloseTo(-0.999, 10);
});

test.each([[[]], [[1]], [[0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]]])('%j has no shape', (values) => {
  const moments = momentsOf(values);
  const figures = [skew(moments), jarqueBera(moments).p, shapiroWilk(values).w, autocorrelation(values, 1)];
  expect(figures).toEqual([NaN, NaN, NaN, NaN]);
});
