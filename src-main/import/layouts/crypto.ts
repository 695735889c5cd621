import { ANY, DECIMAL, type Layout, WHOLE, candleFields } from './layout';

const EPOCH = /^\d{13,16}$/;
const SECONDS = /^1\d{9}(\.\d+)?$/;
const BOOLEAN = /^(true|false)$/i;

const AGG_TRADE = {
  id: WHOLE,
  price: DECIMAL,
  quantity: DECIMAL,
  first_trade_id: WHOLE,
  last_trade_id: WHOLE,
  transact_time: EPOCH,
  is_buyer_maker: BOOLEAN,
};
const TRADE = {
  id: WHOLE,
  price: DECIMAL,
  qty: DECIMAL,
  quote_qty: DECIMAL,
  time: EPOCH,
  is_buyer_maker: BOOLEAN,
};
const KLINE = {
  open_time: EPOCH,
  ...candleFields(),
  close_time: EPOCH,
  quote_volume: DECIMAL,
  count: WHOLE,
  taker_buy_volume: DECIMAL,
  taker_buy_quote_volume: DECIMAL,
  ignore: ANY,
};

/** These are exchanges' own feeds, on which every print is real. */
export const CRYPTO_LAYOUTS = {
  binanceAggTrades: {
    headers: ['agg_trade_id', 'transact_time', 'is_buyer_maker'],
    forms: [AGG_TRADE, { ...AGG_TRADE, is_best_match: BOOLEAN }],
    spikes: 'off',
  },
  binanceTrades: {
    headers: ['id', 'price', 'qty', 'time', 'is_buyer_maker'],
    forms: [TRADE, { ...TRADE, is_best_match: BOOLEAN }],
    unused: /^(quote|base)qty$/,
    spikes: 'off',
  },
  binanceKlines: {
    headers: ['open_time', 'close_time', 'taker_buy_volume'],
    forms: [KLINE],
    unused: /^ignore$/,
    candleStamp: 'open',
  },
  bybit: {
    headers: ['timestamp', 'tickDirection', 'trdMatchID'],
    unused: /^(trdmatchid|grossvalue|(home|foreign)notional|rpi)$/,
    spikes: 'off',
  },
  okx: { headers: ['trade_id', 'side', 'size', 'price', 'created_time'], spikes: 'off' },
  krakenTrades: {
    forms: [{ time: SECONDS, price: DECIMAL, volume: DECIMAL }],
    isCommonForm: true,
    spikes: 'off',
  },
  krakenCandles: { forms: [{ time: SECONDS, ...candleFields(), trades: WHOLE }], candleStamp: 'open' },
  bitfinexCandles: {
    forms: [{ time: EPOCH, open: DECIMAL, close: DECIMAL, high: DECIMAL, low: DECIMAL, volume: DECIMAL }],
    candleStamp: 'open',
  },
  freqtradeTrades: {
    headers: ['timestamp', 'id', 'type', 'side', 'price', 'amount', 'cost'],
    forms: [
      {
        timestamp: EPOCH,
        id: ANY,
        type: ANY,
        side: /^(buy|sell|)$/i,
        price: DECIMAL,
        amount: DECIMAL,
        cost: DECIMAL,
      },
    ],
    unused: /^(type|cost)$/,
    spikes: 'off',
  },
  freqtradeCandles: { forms: [{ time: EPOCH, ...candleFields() }], candleStamp: 'open' },
  tardis: {
    headers: ['exchange', 'symbol', 'timestamp', 'local_timestamp'],
    unused: /^localtimestamp$/,
    spikes: 'off',
  },
} satisfies Record<string, Layout>;
