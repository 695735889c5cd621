import { ANY, DECIMAL, type Layout, NEW_YORK, WHOLE, candleFields } from './layout';

const SINCE_MIDNIGHT = /^\d{1,8}(\.\d+)?$/;
const LEAN_BAR_TIME = /^(\d{1,5}000|0|\d{8} \d\d:00)$/;
const LEAN_REST = { exchange: /^[A-Z]{1,2}$/, condition: /^\w*$/, suspicious: /^[01]$/ };
const LEAN_EQUITY = {
  dateInName: true,
  timeZone: NEW_YORK,
  session: { start: '04:00', end: '20:00', timeZone: NEW_YORK },
  priceScale: 10_000,
};
const DATABENTO = {
  priceScale: 1e9,
  absentPrice: 2 ** 63,
  unused:
    /^(ts(recv|out|indelta)|rtype|(pub|publisher|product|instrument|channel|order)id|depth|flags|sequence|price|size|(bid|ask)[a-z]{2}\d\d)$/,
  spikes: 'off',
} as const;
const US_DATE = /^(0\d|1[0-2])\/[0-3]\d\/\d{4}$/;
const KIBOT_TIME = { date: US_DATE, time: /^\d\d:\d\d(:\d\d(\.\d+)?)?$/ };
const KIBOT = { dateOrder: 'mdy', timeZone: NEW_YORK, isCommonForm: true } as const;

/** Vendors of stocks, indices and futures. */
export const EXCHANGE_LAYOUTS = {
  databentoTrades: { headers: ['ts_event', 'action', 'price'], values: { action: /^T$/ }, ...DATABENTO },
  databentoQuotes: {
    headers: ['ts_event', 'bid_px_00', 'ask_px_00'],
    columns: { time: ['ts_recv'], bid: ['bid_px_00'] },
    ...DATABENTO,
  },
  databentoCandles: {
    headers: ['ts_event', 'open', 'close'],
    candleStamp: 'open',
    ...DATABENTO,
  },
  leanFutures: {
    forms: [
      { time: SINCE_MIDNIGHT, price: DECIMAL, size: WHOLE, ...LEAN_REST, exchange: /^[a-z]*$/i },
      { time: LEAN_BAR_TIME, ...candleFields() },
    ],
    fileName: /_trade_\d{6}(\d\d)?\.csv$/i,
    dateInName: true,
    timeZone: 'UTC',
    candleStamp: 'open',
    spikes: 'off',
  },
  leanTicks: {
    forms: [{ time: SINCE_MIDNIGHT, price: WHOLE, size: WHOLE, ...LEAN_REST }],
    flag: 'suspicious',
    spikes: 'on',
    ...LEAN_EQUITY,
  },
  leanBars: {
    forms: [{ time: LEAN_BAR_TIME, ...candleFields(WHOLE, WHOLE) }],
    isCommonForm: true,
    candleStamp: 'open',
    ...LEAN_EQUITY,
  },
  leanForex: {
    forms: [{ time: SINCE_MIDNIGHT, bid: DECIMAL, ask: DECIMAL }],
    fileName: /_quote/i,
    dateInName: true,
    zoneHint: "Lean keeps Oanda's quotes in UTC, and FXCM's in UTC-05:00.",
  },
  kibotTicks: {
    forms: [
      { ...KIBOT_TIME, price: DECIMAL, size: WHOLE },
      { ...KIBOT_TIME, price: DECIMAL, bid: ANY, ask: ANY, size: WHOLE },
    ],
    spikes: 'on',
    ...KIBOT,
  },
  kibotBars: {
    forms: [
      { ...KIBOT_TIME, ...candleFields() },
      { date: US_DATE, ...candleFields() },
    ],
    candleStamp: 'open',
    ...KIBOT,
  },
  yahoo: { headers: ['Date', 'Open', 'High', 'Low', 'Close', 'Adj Close', 'Volume'] },
  stooq: {
    headers: ['<TICKER>', '<PER>', '<DATE>', '<TIME>', '<CLOSE>', '<OPENINT>'],
    unused: /^per$/,
    zoneHint: "Stooq's intraday times are most often in Europe/Warsaw.",
  },
  investing: { headers: ['Date', 'Price', 'Open', 'High', 'Low', 'Change %'], shortSizes: true },
} satisfies Record<string, Layout>;
