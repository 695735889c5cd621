import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/time';
import { desk } from '../import/importing';
import { realFile } from '../support/real-data';

async function importReal(path, settings) {
  return (await desk()).run([realFile(path)], settings);
}

/** The lag-1 autocorrelation of one-minute log returns, whose mean is next to nothing. */
function autocorrelation({ time, price }) {
  const closes = price.filter(
    (_, tick) => Math.floor(time[tick] / MINUTE) !== Math.floor(time[tick + 1] / MINUTE),
  );
  const returns = closes.slice(1).map((close, bar) => Math.log(close / closes[bar]));
  const moment = (lag) => returns.slice(lag).reduce((sum, value, bar) => sum + value * returns[bar], 0);
  return moment(1) / moment(0);
}

test("SPY's few off-market prints are set aside, and the false autocorrelation goes with them", async () => {
  const { run } = await desk();
  const files = [realFile('trades/lean_spy')];
  const { report, ticks } = await run(files);
  expect(report).toMatchObject({
    layout: 'leanTicks',
    rows: 1_887_460,
    rejected: 0,
    spikes: 'on',
    first: '2013-10-07T08:00:00.464Z',
  });
  expect(report.offMarket).toBeGreaterThan(100);
  expect(report.offMarket).toBeLessThan(300);
  expect(Math.abs(autocorrelation(ticks))).toBeLessThan(0.05);
  expect(autocorrelation((await run(files, { spikes: 'off' })).ticks)).toBeLessThan(-0.4);
});

const byNumber = (time, price, size) => ({ columns: { time, price, size } });

test.each([
  ['binance_btcusdt-trades.parquet', 2001],
  ['binance_spot_BTCUSDT-aggTrades-2026-01-01_us.csv', 5000],
  ['bybit_FXSUSDT-2023-10-10.csv', 15],
  ['freqtrade_XRP_ETH-trades.parquet', 12_477],
  ['mlfinlab_es_imbalance_sample_small.csv', 6955],
  ['mlfinlab_es_tick_data.csv', 100],
  ['mlfinlab_es_tick_data_time_bars.csv', 400],
  ['okx_BTC-USDT-aggtrades-2023-11-18.csv', 15],
  ['tardis_bitmex_XBTUSD.csv', 10],
  ['binance_FXSUSDT-aggTrades-2023-11-17_ms.csv', 3600, byNumber('5', '4', '3')],
  ['bitcoincharts_bitstampUSD.csv', 9999, byNumber('1', '2', '3')],
  ['kraken_BCHEUR.csv', 148, byNumber('1', '2', '3')],
])('%s keeps all its %i rows', async (name, rows, settings = {}) => {
  expect((await importReal(`trades/${name}`, settings)).report).toMatchObject({
    rows,
    ticks: rows,
    rejected: 0,
    hasSize: true,
  });
});

test('no file of quotes, candles or several contracts is taken for trades', async () => {
  const paths = ['quotes', 'candles', 'bars', 'indices'].flatMap((folder) =>
    readdirSync(realFile(folder)).map((name) => `${folder}/${name}`),
  );
  for (const path of [...paths, 'trades/lean_gc_20131008_trade.zip'])
    await expect(importReal(path), path).rejects.toMatchObject({ name: 'InputError' });
});
