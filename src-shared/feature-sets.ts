import type { TickKind } from './results/data';

export type Formulas = Record<string, string>;

/** What decides which formulas an instrument can have. */
export interface DataTraits {
  kind: TickKind;
  hasSize: boolean;
  hasQuotedSizes: boolean;
}

/** Each is free of the price level, and defined on flat stretches, at a size of 0 and for prices of either sign. */
const DEFAULTS: [name: string, formula: string, suits?: (traits: DataTraits) => boolean][] = [
  ['move', '(close - lag(close, period)) / max(atr(period), 1e-12)'],
  ['rsi', 'rsi(close, period)'],
  ['z', 'zScore(close, period)'],
  ['adx', 'adx(period)'],
  ['range', 'zScore(high - low, period)'],
  ['activity', 'zScore(volume, period)', ({ hasSize }) => hasSize],
  ['pace', 'zScore(log(ticks / (duration + 1)), period)', ({ kind }) => kind !== 'candles'],
  [
    'flow',
    'sma(2 * buy_volume - volume, period) / max(sma(volume, period), 1e-12)',
    ({ kind, hasSize }) => kind === 'trades' && hasSize,
  ],
  ['cost', '(ask - bid) / max(atr(period) + abs(ask - bid), 1e-12)', ({ kind }) => kind === 'quotes'],
  [
    'book',
    'sma((bid_size - ask_size) / max(bid_size + ask_size, 1e-12), period)',
    ({ hasQuotedSizes }) => hasQuotedSizes,
  ],
];

/** The formulas that suit all of these instruments. */
export function defaultFormulas(instruments: DataTraits[]): Formulas {
  const suited = DEFAULTS.filter(([, , suits]) => !suits || instruments.every(suits));
  return Object.fromEntries(suited.map(([name, formula]) => [name, formula]));
}
