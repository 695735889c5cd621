import { readFileSync } from 'node:fs';
import { CompressionType, compressionRegistry, tableFromIPC } from 'apache-arrow';
import lz4 from 'lz4js';
import { expect, test } from 'vitest';
import { eventRule } from '#quant/events/event-types';
import { terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

compressionRegistry.set(CompressionType.LZ4_FRAME, { decode: (bytes) => lz4.decompress(bytes) });

function barsOf(file, ...flags) {
  const { json, rows } = terminal();
  json('bars', realFile(file), ...flags, '--out', 'bars.csv');
  return rows('bars.csv');
}

test.each([
  ['1m', 2468],
  ['5m', 705],
])("Freqtrade's trades give its own %s candles, less the unfinished last one", (interval, count) => {
  const bars = barsOf('trades/freqtrade_XRP_ETH-trades.parquet', '--type', 'time', '--interval', interval);
  const candles = tableFromIPC(
    readFileSync(realFile(`candles/freqtrade_XRP_ETH-${interval}.feather`)),
  ).toArray();
  expect([bars.length, candles.length]).toEqual([count, count + 1]);
  expect(bars.map((bar) => ({ ...bar, date: Date.parse(bar.open_time) }))).toMatchObject(
    candles.slice(0, -1).map(({ date, open, high, low, close, volume }) => ({
      date,
      open,
      high,
      low,
      close,
      volume: expect.closeTo(volume, 6),
    })),
  );
});

test.each([
  ['tick', 10, 1304.5, 38, 10],
  ['volume', 30, 1304.75, 30, 7],
  ['dollar', 100_000, 1304.5, 82, 3],
])("mlfinlab's ticks give its %s bars", (type, threshold, close, volume, count) => {
  const bars = barsOf(
    'trades/mlfinlab_es_tick_data.csv',
    '--type',
    type,
    '--threshold',
    String(threshold),
    '--spikes',
    'off',
  );
  expect(bars).toHaveLength(count);
  expect(bars[0]).toMatchObject({ open: 1205, high: 1904.75, low: 1005, close, volume });
});

test("mlfinlab's dollar bars give its nine CUSUM events", () => {
  const lines = readFileSync(realFile('bars/mlfinlab_es_dollar_bar_sample.csv'), 'utf8').trim().split('\n');
  const bars = lines.slice(1).map((line) => line.split(','));
  const settings = { type: 'cusum', threshold: 0.02, unit: 'return' };
  const rule = eventRule(settings);
  const events = rule.advance(rule.start(settings), {
    close: Float64Array.from(bars, (bar) => Number(bar[4])),
  });
  expect(events).toHaveLength(9);
  expect([bars[events[0]][0], bars[events[8]][0]]).toEqual([
    '2015-01-05 15:40:45.114',
    '2015-01-28 20:35:26.283',
  ]);
});
