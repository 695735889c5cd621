import { expect, test } from 'vitest';
import { LAYOUT_NAMES } from '#shared/schema/layout-names';
import { at, importFiles, importText, lines, refusal } from './importing';

/**
 * Every fixture says the same in its vendor's way: on 3 July 2024 at 14:30 UTC, which is 10:30 in New York, a sale
 * of 7 at 101.5, a quote of 101 to 102, or a minute's candle of 100, 103, 99, 101.5 with a volume of 7.
 */
const START = at('2024-07-03T14:30:00');
const MINUTES = [0, 1, 2];
const seconds = (minute) => 1_720_017_000 + 60 * minute;
const ms = (minute) => `${seconds(minute)}000`;
const ns = (minute) => `${seconds(minute)}000000000`;
const sinceMidnight = (hour, minute) => (hour * 60 + 30 + minute) * 60_000;
const OHLC = '100,103,99,101.5';
const BROKER = { timeZone: 'America/New_York+7' };
const tabs = (text) => text.replaceAll(',', '\t');
const semicolons = (text) => text.replaceAll(',', ';');

const TRADES = [
  ['binanceTrades', null, (m) => `${m},101.5,7,710.5,${ms(m)},True,True`, { side: -1 }],
  [
    'binanceTrades',
    'id,price,qty,quote_qty,time,is_buyer_maker',
    (m) => `${m},101.5,7,710.5,${ms(m)},true`,
    { side: -1 },
  ],
  ['binanceAggTrades', null, (m) => `${m},101.5,7,4,5,${ms(m)},true`, { side: -1 }],
  [
    'bybit',
    'timestamp,symbol,side,size,price,tickDirection,trdMatchID',
    (m) => `${seconds(m)}.0000,ABCUSDT,Sell,7,101.5,MinusTick,a-${m}`,
    { side: -1 },
  ],
  [
    'okx',
    'instrument_name,trade_id,side,price,size,created_time',
    (m) => `ABC-USDT,${m},sell,101.5,7,${ms(m)}`,
    { side: -1 },
  ],
  ['krakenTrades', null, (m) => `${seconds(m)},101.5,7.0`],
  ['freqtradeTrades', null, (m) => `[${ms(m)},"${m}",null,"sell",101.5,7.0,710.5]`, { side: -1 }],
  [
    'tardis',
    'exchange,symbol,timestamp,local_timestamp,id,side,price,amount',
    (m) => `x,ABC,${ms(m)}000,${ms(m)}900,${m},sell,101.5,7`,
    { side: -1 },
  ],
  [
    'databentoTrades',
    'ts_recv,ts_event,rtype,instrument_id,action,side,price,size',
    (m) => `${ms(m)}900000,${ns(m)},0,5,T,A,101500000000,7`,
    { side: -1 },
  ],
  [
    'databentoTrades',
    'ts_event,instrument_id,action,side,price,size,symbol',
    (m) => `2024-07-03T14:3${m}:00.000000000Z,5,T,B,101.500000000,7,ESU4`,
    { side: 1 },
  ],
  ['leanTicks', null, (m) => `${sinceMidnight(10, m)},1015000,7,P,1,0`],
  [
    'leanFutures',
    null,
    (m) => `${sinceMidnight(14, m)},101.5,7,usa,,0`,
    { name: '20240703_cl_tick_trade_202409.csv' },
  ],
  ['kibotTicks', null, (m) => `07/03/2024,10:3${m}:00,101.5,7`],
  ['kibotTicks', null, (m) => `07/03/2024,10:3${m}:00,101.5,101,102,7`],
  ['ninjaTraderTicks', null, (m) => `20240703 143${m}00;101.5;7`],
  ['ninjaTraderTicks', null, (m) => `20240703 143${m}00 0000000;101.5;101;102;7`],
];

const QUOTES = [
  [
    'tardis',
    'exchange,symbol,timestamp,local_timestamp,ask_amount,ask_price,bid_price,bid_amount',
    (m) => `x,ABC,${ms(m)}000,${ms(m)}900,3,102,101,4`,
  ],
  [
    'databentoQuotes',
    'ts_recv,ts_event,action,price,size,bid_px_00,ask_px_00',
    (m) =>
      `${ns(m)},${ns(m - 1)},A,101000000000,4,101000000000,${m === 1 ? '9223372036854775807' : '102000000000'}`,
  ],
  ['dukascopyTicks', 'Gmt time,Ask,Bid,AskVolume,BidVolume', (m) => `03.07.2024 14:3${m}:00.000,102,101,3,4`],
  [
    'dukascopyTicks',
    'Local time,Ask,Bid,AskVolume,BidVolume',
    (m) => `03.07.2024 17:3${m}:00.000 GMT+0300,102,101,3,4`,
  ],
  ['histDataTicks', null, (m) => `20240703 093${m}00000,101.000000,102.000000,0`],
  ['trueFx', null, (m) => `USD/JPY,20240703 14:3${m}:00.000,101,102`],
  [
    'metaTrader5Ticks',
    tabs('<DATE>,<TIME>,<BID>,<ASK>,<LAST>,<VOLUME>,<FLAGS>'),
    (m) => tabs(`2024.07.03,17:3${m}:00.000,101,${m ? '' : 102},,,6`),
    { settings: BROKER },
  ],
  [
    'leanForex',
    null,
    (m) => `${sinceMidnight(9, m)},101,102`,
    { name: '20240703_usdjpy_tick_quote.csv', settings: { timeZone: 'UTC-5' } },
  ],
];

const CANDLES = [
  ['binanceKlines', null, (m) => `${ms(m)},${OHLC},7,${ms(m + 1) - 1},710.5,2,3,304.5,0`],
  ['krakenCandles', null, (m) => `${seconds(m)},${OHLC},7,2`],
  ['bitfinexCandles', null, (m) => `${ms(m)},100,101.5,103,99,7`],
  ['freqtradeCandles', null, (m) => `[${ms(m)},${OHLC},7]`],
  [
    'databentoCandles',
    'ts_event,rtype,instrument_id,open,high,low,close,volume',
    (m) => `${ns(m)},33,5,100000000000,103000000000,99000000000,101500000000,7`,
  ],
  ['dukascopyCandles', 'Gmt time,Open,High,Low,Close,Volume', (m) => `03.07.2024 14:3${m}:00.000,${OHLC},7`],
  [
    'histDataBars',
    null,
    (m) => `20240703 093${m}00;100.000000;103.000000;99.000000;101.500000;0`,
    { size: 0 },
  ],
  ['metaTrader4', null, (m) => `2024.07.03,17:3${m},${OHLC},7`, { settings: BROKER }],
  ['metaTrader5Bars', null, (m) => `2024.07.03 17:3${m},${OHLC},7,0`, { settings: BROKER }],
  ...['7,0', '55,7'].map((volumes) => [
    'metaTrader5Bars',
    tabs('<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<TICKVOL>,<VOL>,<SPREAD>'),
    (m) => tabs(`2024.07.03,17:3${m}:00,${OHLC},${volumes},2`),
    { settings: BROKER },
  ]),
  ['ninjaTraderBars', null, (m) => semicolons(`20240703 143${m + 1}00,${OHLC},7`)],
  ['kibotBars', null, (m) => `07/03/2024,10:3${m},${OHLC},7`],
  ['leanBars', null, (m) => `${sinceMidnight(10, m)},1000000,1030000,990000,1015000,7`],
  [
    'leanFutures',
    null,
    (m) => `${sinceMidnight(14, m)},${OHLC},7`,
    { name: '20240703_cl_minute_trade_202409.csv' },
  ],
  ['tradingView', 'time,open,high,low,close,Volume', (m) => `2024-07-03T10:3${m}:00-04:00,${OHLC},7`],
];

/** Three days from Monday 15 July. */
const DAYS = [
  ['yahoo', 'Date,Open,High,Low,Close,Adj Close,Volume', (d) => `2024-07-${15 + d},${OHLC},50,7000`],
  [
    'stooq',
    '<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>,<OPENINT>',
    (d) => `ABC.US,D,202407${15 + d},000000,${OHLC},7000,0`,
  ],
  [
    'investing',
    '"Date","Price","Open","High","Low","Vol.","Change %"',
    (d) => `"07/${17 - d}/2024","101.50","100.00","103.00","99.00","7.00K","0.00%"`,
  ],
  ['ninjaTraderBars', null, (d) => semicolons(`202407${15 + d},${OHLC},7000`)],
  ['kibotBars', null, (d) => `07/${15 + d}/2024,${OHLC},7000`, { settings: { timeZone: 'UTC' } }],
];

async function importFixture(kind, layout, header, row, { name = '20240703_abc.csv', settings } = {}) {
  const imported = await importFiles({ [name]: lines(header ?? [], MINUTES.map(row)) }, settings);
  expect(imported.report).toMatchObject({ kind, layout, rows: 3, ticks: 3, rejected: 0 });
  return imported;
}

const thrice = (value) => [value, value, value];
const fromStart = (offset) => MINUTES.map((minute) => START + (minute + offset) * 60e6);
const CANDLE = { open: thrice(100), high: thrice(103), low: thrice(99) };

test.each(TRADES)('%s trades are recognised and read (%#)', async (layout, header, row, options = {}) => {
  const { ticks, report } = await importFixture('trades', layout, header, row, options);
  expect(ticks).toEqual({
    time: fromStart(0),
    price: thrice(101.5),
    size: thrice(7),
    side: thrice(options.side ?? 0),
  });
  expect(report.timeZoneAssumed).toBe(false);
});

test.each(QUOTES)('%s quotes are recognised and read (%#)', async (layout, header, row, options = {}) => {
  const { ticks, extra, report } = await importFixture('quotes', layout, header, row, options);
  expect(ticks).toMatchObject({ time: fromStart(0), price: thrice(101.5), size: thrice(0) });
  expect([extra, report.timeZoneAssumed]).toMatchObject([{ bid: thrice(101), ask: thrice(102) }, false]);
});

test.each(CANDLES)('%s candles are recognised and read (%#)', async (layout, header, row, options = {}) => {
  const { ticks, extra } = await importFixture('candles', layout, header, row, options);
  expect(ticks).toMatchObject({ time: fromStart(1), price: thrice(101.5), size: thrice(options.size ?? 7) });
  expect(extra).toMatchObject({ ...CANDLE, openTime: fromStart(0) });
});

test.each(DAYS)('%s days are recognised and read', async (layout, header, row, options = {}) => {
  const { ticks, extra } = await importFixture('candles', layout, header, row, options);
  const time = [16, 17, 18].map((day) => at(`2024-07-${day}T00:00:00`));
  expect(ticks).toMatchObject({ time, price: thrice(101.5), size: thrice(7000) });
  expect(extra).toMatchObject(CANDLE);
});

test('every layout has a fixture', () => {
  const covered = new Set([...TRADES, ...QUOTES, ...CANDLES, ...DAYS].map(([layout]) => layout));
  expect(LAYOUT_NAMES.filter((layout) => !covered.has(layout))).toEqual(['table']);
});

test('flat candles, which fit two orders of columns, are asked about', async () => {
  const content = lines(MINUTES.map((minute) => `${ms(minute)},5,5,5,5,7`));
  await expect(importText(content)).rejects.toMatchObject(
    refusal('layout', /bitfinexCandles or freqtradeCandles/),
  );
  expect((await importText(content, { layout: 'bitfinexCandles' })).report.ticks).toBe(3);
});

test("MetaTrader's zone is shown as assumed, with the likely one", async () => {
  const { report } = await importText(lines(MINUTES.map((minute) => `2024.07.03,17:3${minute},${OHLC},7`)));
  expect(report).toMatchObject({ timeZone: 'UTC', timeZoneAssumed: true });
  expect(report.warnings.join()).toContain('America/New_York+7');
});

test("Lean's hourly bars carry their dates", async () => {
  const rows = [10, 11, 12].map((hour) => `20240703 ${hour}:00,1000000,1030000,990000,1015000,7`);
  const { report, ticks } = await importText(lines(rows));
  expect([report.layout, ticks.price[0], ticks.time[0]]).toEqual(['leanBars', 101.5, at('2024-07-03T15:00')]);
});
