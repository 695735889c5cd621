import { expect, test } from 'vitest';
import { SIZED_TYPES } from '#shared/bar-types';
import { terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

function compared(files, ...flags) {
  const comparison = terminal().json('compare', realFile(files), ...flags);
  expect(comparison.types.map(({ type }) => type)).toEqual(SIZED_TYPES);
  for (const { count } of comparison.types)
    expect(Math.abs(count / comparison.target - 1)).toBeLessThan(0.025);
  return { ...comparison, ...Object.fromEntries(comparison.types.map((row) => [row.type, row])) };
}

test('on Bitfinex minutes at 20 a day by the 12-month threshold, dollar bars are nearer normal than time bars', () => {
  const flags = ['--per-day', '20', '--lookback', '12mo', '--update', '1mo'];
  const { target, dates, period, time, dollar, sentence } = compared(
    'candles/bitfinex_btcusd_1m/*',
    ...flags,
  );
  expect([target, period]).toEqual([20 * dates.length, 'month']);
  expect(dollar.settings).toMatchObject({ lookback: '12mo', update: '1mo' });
  expect(dollar.jarqueBera).toBeLessThan(time.jarqueBera);
  expect(dollar.shapiroWilk).toBeGreaterThan(time.shapiroWilk);
  expect(dollar.varianceVariation).toBeLessThan(time.varianceVariation);
  expect(sentence).toContain("no type's returns pass");
});

test('on SPY ticks every type is compared, on the four days after the first', () => {
  const { target, period, types } = compared('trades/lean_spy/*.zip', '--per-day', '200');
  expect([target, period]).toEqual([800, 'day']);
  for (const { shapiroWilk, boundShare } of types) {
    expect(shapiroWilk).toBeGreaterThan(0.5);
    expect(boundShare ?? 0).toBeLessThan(0.05);
  }
});
