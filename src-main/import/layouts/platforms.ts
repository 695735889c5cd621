import { DECIMAL, type Layout, WHOLE, candleFields } from './layout';

const BROKER_CLOCK = "MetaTrader writes the broker's clock, which is most often America/New_York+7.";
const DUKASCOPY_TIME = 'Gmt time|Local time';
const DOTTED_DATE = /^\d{4}\.\d\d\.\d\d$/;
const NINJA_TIME = /^\d{8} \d{6}( \d{7})?$/;
const SIX_DECIMALS = /^\d+[.,]\d{6}$/;
/** HistData keeps Eastern Standard Time all year. */
const EASTERN_STANDARD = 'UTC-05:00';

/** Currency vendors and trading platforms. */
export const PLATFORM_LAYOUTS = {
  dukascopyTicks: { headers: [DUKASCOPY_TIME, 'Ask', 'Bid', 'AskVolume', 'BidVolume'], dateOrder: 'dmy' },
  dukascopyCandles: {
    headers: [DUKASCOPY_TIME, 'Open', 'High', 'Low', 'Close'],
    dateOrder: 'dmy',
    candleStamp: 'open',
  },
  histDataTicks: {
    forms: [{ time: /^\d{8} \d{9}$/, bid: DECIMAL, ask: DECIMAL, volume: WHOLE }],
    timeZone: EASTERN_STANDARD,
  },
  // Only the decimals and the lack of volume tell these from NinjaTrader's.
  histDataBars: {
    forms: [{ time: /^\d{8} \d{4}00$/, ...candleFields(SIX_DECIMALS, /^0$/) }],
    timeZone: EASTERN_STANDARD,
    candleStamp: 'open',
  },
  trueFx: {
    forms: [{ symbol: /^[A-Z]{3}\/[A-Z]{3}$/i, time: /^\d{8} \d\d:/, bid: DECIMAL, ask: DECIMAL }],
    timeZone: 'UTC',
  },
  metaTrader4: {
    forms: [{ date: DOTTED_DATE, time: /^\d\d?:\d\d(:\d\d)?$/, ...candleFields() }],
    zoneHint: BROKER_CLOCK,
    candleStamp: 'open',
  },
  metaTrader5Bars: {
    headers: ['<DATE>', '<CLOSE>', '<TICKVOL>', '<VOL>'],
    forms: [{ time: /^\d{4}\.\d\d\.\d\d( \d\d:\d\d)?$/, ...candleFields(), vol: WHOLE }],
    columns: { size: ['<VOL>', '<TICKVOL>', 'volume'] },
    zoneHint: BROKER_CLOCK,
    candleStamp: 'open',
  },
  metaTrader5Ticks: {
    headers: ['<DATE>', '<TIME>', '<BID>', '<ASK>', '<LAST>', '<VOLUME>'],
    values: { '<DATE>': DOTTED_DATE },
    columns: { bid: ['<BID>'] },
    unused: /^(bid|ask|last|volume|flags)$/,
    absentPrice: 0,
    zoneHint: BROKER_CLOCK,
  },
  ninjaTraderTicks: {
    forms: [
      { time: NINJA_TIME, price: DECIMAL, volume: WHOLE },
      { time: NINJA_TIME, price: DECIMAL, bid: DECIMAL, ask: DECIMAL, volume: WHOLE },
    ],
    separator: ';',
    timeZone: 'UTC',
  },
  ninjaTraderBars: {
    forms: [{ time: /^(19|20)\d{6}( \d{6})?$/, ...candleFields(DECIMAL, WHOLE) }],
    separator: ';',
    isCommonForm: true,
    timeZone: 'UTC',
    candleStamp: 'close',
  },
  tradingView: {
    headers: ['time', 'open', 'high', 'low', 'close'],
    values: { time: /^-?\d{1,10}$|T\d\d:.*(Z|[-+]\d\d:\d\d)$/ },
    candleStamp: 'open',
  },
} satisfies Record<string, Layout>;
