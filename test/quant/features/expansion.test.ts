import { expect, test } from 'vitest';
import { expandFeatures } from '#quant/features/expansion';
import { featuresSchema } from '#shared/schema/features';
import { CONTEXT } from '../formulas/formula-values';

const OWN = { btc: ['funding'], eth: [] };

function expand(features) {
  const study = { instruments: OWN, target: 'btc', features: featuresSchema.parse(features) };
  return expandFeatures(study, (instrument) => ({
    ...CONTEXT,
    columns: [...CONTEXT.columns, ...OWN[instrument], 'btc.close', 'eth.close'],
  }));
}

const namesOf = (features) => expand(features).columns.map(({ name }) => name);

test('only a formula that uses period is repeated for each', () => {
  const formulas = { rsi: 'rsi(close, period)', slow: 'lag(sma(close, 30), 2)' };
  expect(namesOf({ formulas, periods: [10, 20] })).toEqual(['rsi_10', 'rsi_20', 'slow']);
  expect(expand({ formulas, periods: [10, 20] }).frames[0].plan.results.map(({ warmUp }) => warmUp)).toEqual([
    10, 20, 31,
  ]);
});

test('a name says the period, instrument, timeframe and shift', () => {
  const settings = { periods: [7], timeframes: ['1h'], shifts: 1, informative: ['eth'] };
  expect(namesOf({ formulas: { r: 'rsi(close, period)' }, ...settings }).join(' ')).toBe(
    'r_7 r_7_shift1 r_7_1h r_7_1h_shift1 r_7_eth r_7_eth_shift1 r_7_eth_1h r_7_eth_1h_shift1',
  );
});

test('a formula that names an instrument is not repeated on the informative ones', () => {
  const formulas = { gap: 'close - eth.close', own: 'btc.close', plain: 'close' };
  expect(namesOf({ formulas, informative: ['eth'] })).toEqual(['gap', 'own', 'plain', 'plain_eth']);
});

test('a period, timeframe or instrument that is given twice counts once', () => {
  const settings = { periods: [5, 5], timeframes: ['1h', '60m'], informative: ['btc', 'eth', 'eth'] };
  expect(namesOf({ formulas: { m: 'sma(close, period)' }, ...settings })).toHaveLength(4);
});

test('a column that an informative instrument lacks is named with it', () => {
  expect(() => expand({ formulas: { f: 'funding' }, informative: ['eth'] })).toThrow(
    'informative instrument eth: Unknown name "funding"',
  );
});

test.each([
  [{ rsi: 'rsi(close, period)', rsi_10: 'close' }, 'rsi_10'],
  [{ gap: 'open', Gap: 'close' }, 'Gap'],
  [{ Label: 'close' }, 'Label'],
  [{ known_time: 'close' }, 'known_time'],
  [{ a: 'open', a_eth: 'close' }, 'a_eth'],
])('the names of %j collide', (formulas, name) => {
  expect(() => expand({ formulas, periods: [10], informative: ['eth'] })).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('same name'),
      setting: `features.formulas.${name}`,
    }),
  );
});

test.each([
  ['close + period', 5001, 0, '5,001 columns, more than 5,000'],
  ['close + period', 1000, 999, '1,000,000 columns'],
  ['sma(close, 90000 + period)', 200, 0, 'more than 10,000,000 bars'],
  [`close${' + period'.repeat(100)}`, 600, 0, 'more than 50,000 distinct'],
])('features past a limit are refused (%#)', (text, count, shifts, message) => {
  const periods = Array.from({ length: count }, (_, place) => place + 1);
  expect(() => expand({ formulas: { x: text }, periods, shifts })).toThrow(message);
});

test('a shared subexpression is computed once', () => {
  const formulas = { a: 'close / sma(close, 10)', b: 'high - sma((close), period)' };
  const { steps } = expand({ formulas, periods: [10], shifts: 2 }).frames[0].plan;
  expect(steps.filter(({ source }) => source.operation === 'sma')).toHaveLength(1);
});
