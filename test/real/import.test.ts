import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '#shared/time';
import { at, desk, refusal } from '../import/importing';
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

const inFolder = (folder) => readdirSync(realFile(folder)).map((name) => `${folder}/${name}`);

/**
 * Each entry has files that are imported one at a time, their rows in all, the start of the first row's time in UTC as
 * the name or the publisher gives it, and the question that must be answered first, if any.
 */
const FILES = {
  trades: [
    ['binance_btcusdt-trades.parquet', 2001, '2021-01-08'],
    [
      'binance_FXSUSDT-aggTrades-2023-11-17_ms.csv',
      3600,
      '2023-11-17T00',
      'columns',
      { columns: { time: '5', price: '4', size: '3', side: '2' } },
    ],
    ['binance_spot_BTCUSDT-aggTrades-2026-01-01_us.csv', 5000, '2026-01-01T00:00:00'],
    // Bitstamp's published history starts on this day.
    ['bitcoincharts_bitstampUSD.csv', 9999, '2011-09-13'],
    ['bybit_FXSUSDT-2023-10-10.csv', 15, '2023-10-10'],
    // CME opens on Sunday at 17:00 in Chicago.
    ['databento_trades.csv', 2, '2020-12-27T23:00:00'],
    ...['feather', 'json.gz', 'parquet'].map((ending) => [
      `freqtrade_XRP_ETH-trades.${ending}`,
      12_477,
      '2019-10-11T00:00',
    ]),
    ['kraken_BCHEUR.csv', 148, '2023-01-01'],
    ['kraken_BCHEUR_incremental_q2.csv', 486, '2023-01-02'],
    ['lean_gc_20131008_trade.zip', 52_038, '2013-10-08T00:00:00', 'symbol', { symbol: '201312' }],
    ['lean_spy', 1_887_460, '2013-10-07T08:00'],
    ['mlfinlab_es_imbalance_sample_small.csv', 6955, '2011-07-31T22:00'],
    ['mlfinlab_es_tick_data.csv', 100, '2011-07-31T22'],
    ['mlfinlab_es_tick_data_time_bars.csv', 400, '2011-07-31T22'],
    // OKX's day is that of Hong Kong, which starts at 16:00 UTC.
    ['okx_BTC-USDT-aggtrades-2023-11-18.csv', 15, '2023-11-17T16'],
    ['tardis_bitmex_XBTUSD.csv', 10, '2020-03-01T00:00'],
  ],
  quotes: [
    // The index opens on Sunday at 18:00 in New York, and currencies after a holiday at 17:00.
    ['dukascopy_USA500_2023-09-04.csv', 10_235, '2023-09-03T22:00'],
    ['histdata_eurusd_2020-01-01.csv', 9500, '2020-01-01T22:00'],
    ['truefx_usdjpy-ticks.csv', 1000, '2013-01-01T22:00'],
    ['dukascopy_usdjpy_2024-01-08.parquet', 159_704, '2024-01-08T00:00'],
    ['lean_fxcm_eurusd', 527_942, '2014-05-04'],
    ['tardis_quotes.csv', 9999, '2020-02-22T00:00'],
  ],
  candles: [
    ['binance_header_1m', 80_640, '2026-02-01T00:00'],
    ['binance_spot_1h', 4416, '2021-10-01T00:00'],
    ['bitfinex_ETHUSD_1m_2016.csv.gz', 85_818, '2016-03-09'],
    ['bitfinex_btcusd_1m', 431_842, '2013-04-01'],
    ['freqtrade_5m', 28_756, '2018-01-10'],
    ['freqtrade_UNITTEST_BTC-1m.json', 13_681, '2017-11-04'],
    ['freqtrade_XRP_ETH-1m.feather', 2469, '2019-10-11T00:00'],
    ['freqtrade_XRP_ETH-5m.feather', 706, '2019-10-11T00:00'],
    // 09:00 in a New York winter, and 04:00 in its summer.
    ['lean_spy_hour.zip', 40_832, '1998-01-02T14:00'],
    ['lean_spy_minute', 4128, '2013-10-07T08:00'],
    ['mlfinlab_stock_prices_wide.csv', 2141, '2008-01-02', 'columns.close', { columns: { close: 'SPY' } }],
    ['mt5_eurusd_m30.csv', 21_513, '2020-01-02'],
    ['tradingview_SP_SPX_1D.csv', 18_134, '1950-01-03T14:30'],
  ],
  bars: [
    ['afml_exercises_dollar_bars.csv', 24_079, '2015-01-01T23:00'],
    ['mlfinlab_es_dollar_bar_sample.csv', 1000, '2015-01-01T23:00'],
  ],
  indices: [
    ['closing_data.csv', 1447, '2010-01-04', 'columns.close', { columns: { close: 'snp_close' } }],
    ['wsj_layout', 34_175, '2000-01-04'],
    ['yahoo_nikkei_daily.csv', 6650, '1990-01-04'],
    ['yahoo_snp_daily.csv', 6803, '1990-01-03'],
  ],
  basis: [
    [
      'auquan_MQK_trainingData1_first13lines.csv',
      12,
      '2017-01-06T09:17',
      'columns.close',
      { columns: { close: 'basis' } },
    ],
  ],
};

describe.each(Object.entries(FILES))('%s', (folder, entries) => {
  test('none is left out', () => {
    expect(entries.map(([name]) => name).sort()).toEqual(readdirSync(realFile(folder)).sort());
  });

  test.each(entries)(
    '%s gives %i rows from %s',
    async (name, rows, first, question = undefined, answer = {}) => {
      const path = `${folder}/${name}`;
      if (question) await expect(importReal(path)).rejects.toMatchObject(refusal(question, /Set "/));
      const reports = [];
      for (const file of statSync(realFile(path)).isDirectory() ? inFolder(path) : [path])
        reports.push((await importReal(file, answer)).report);
      const kind = ['trades', 'quotes'].includes(folder) ? folder : 'candles';
      for (const report of reports)
        expect(report).toMatchObject({ kind, rejected: 0, ticks: report.rows - report.offMarket });
      expect(reports.reduce((sum, report) => sum + report.rows, 0)).toBe(rows);
      expect(reports[0].first.slice(0, first.length)).toBe(first);
    },
  );
});

test("the three formats of Freqtrade's trades give the same ticks", async () => {
  const [parquet, ...others] = await Promise.all(
    ['parquet', 'feather', 'json.gz'].map((ending) =>
      importReal(`trades/freqtrade_XRP_ETH-trades.${ending}`),
    ),
  );
  for (const { ticks } of others) expect(ticks).toEqual(parquet.ticks);
});

test("on a broker's clock, every week of EUR/USD opens on Sunday at 17:00 in New York", async () => {
  const { extra } = await importReal('candles/mt5_eurusd_m30.csv', { timeZone: 'America/New_York+7' });
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone: 'America/New_York',
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  const opens = extra.openTime.filter((time, tick) => time - extra.openTime[tick - 1] > 40 * 60 * MINUTE);
  expect(opens.length).toBeGreaterThan(85);
  expect(new Set(opens.map((time) => clock.format(time / 1000)))).toEqual(new Set(['Sun 17:00']));
});

test("FXCM's zone is shown as assumed, and its week ends on Friday at 17:00 in New York once it is given", async () => {
  expect((await importReal('quotes/lean_fxcm_eurusd/20140504_quote.zip')).report).toMatchObject({
    timeZoneAssumed: true,
    crossed: 174,
  });
  expect((await importReal('quotes/lean_fxcm_eurusd', { timeZone: 'UTC-05:00' })).report.last).toMatch(
    /^2014-05-09T20:59/,
  );
});

test('regular hours leave 390 minutes a day of SPY', async () => {
  const session = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };
  const { report } = await importReal('candles/lean_spy_minute', { session, hours: 'session' });
  expect(report).toMatchObject({ ticks: 5 * 390, outsideHours: 4128 - 5 * 390 });
});

test.each([
  'indices/yahoo_snp_daily.csv',
  'indices/wsj_layout/HistoricalPrices_snp.csv',
  'candles/tradingview_SP_SPX_1D.csv',
])("in %s, the S&P's close of 676.53 on 9 March 2009 is known at 16:00 in New York", async (path) => {
  const { ticks } = await importReal(path, {
    session: { start: '09:30', end: '16:00', timeZone: 'America/New_York' },
  });
  expect(ticks.price[ticks.time.indexOf(at('2009-03-09T20:00'))]).toBeCloseTo(676.53, 1);
});

test("gold's eight contracts of one day give December's, which was the active one", async () => {
  const { report } = await importReal('trades/lean_gc_20131008_trade.zip', { roll: 'volume' });
  expect(report).toMatchObject({ ticks: 52_038, rolls: [] });
});
