import type { ImportSettings } from '#shared/schema/instrument';
import type { TickBatch } from './tick-batch';

export const QUOTED_SIZES = ['bidSize', 'askSize'];

/** The best bid and ask so far, and counts of the quotes seen. */
export interface QuoteState {
  bid: number;
  ask: number;
  bidSize: number;
  askSize: number;
  crossed: number;
  oneSided: number;
}

export function startQuotes(): QuoteState {
  return { bid: NaN, ask: NaN, bidSize: 0, askSize: 0, crossed: 0, oneSided: 0 };
}

/** Feeds write 0 for a side that is empty. It is a price only within a few spreads of the last, as for a calendar spread. */
function isNearZero({ bid, ask }: QuoteState): boolean {
  return Math.min(Math.abs(bid), Math.abs(ask)) <= 5 * Math.abs(ask - bid);
}

/** Carries on the side that a quote leaves out, and sets its price and size. The price is NaN if there is no quote. */
export function advanceQuotes(
  state: QuoteState,
  { price, size, extra: { bid, ask, bidSize, askSize } }: TickBatch,
  { quotePrice = 'mid', quoteSize }: Pick<ImportSettings, 'quotePrice' | 'quoteSize'>,
): void {
  const bidWeight = Number(quoteSize === 'bid' || quoteSize === 'both');
  const askWeight = Number(quoteSize === 'ask' || quoteSize === 'both');
  for (let tick = 0; tick < price.length; tick++) {
    const mayBeZero = isNearZero(state);
    const hasBid = !Number.isNaN(bid[tick]) && (bid[tick] !== 0 || mayBeZero);
    const hasAsk = !Number.isNaN(ask[tick]) && (ask[tick] !== 0 || mayBeZero);
    if (hasBid) {
      state.bid = bid[tick];
      state.bidSize = bidSize[tick];
    }
    if (hasAsk) {
      state.ask = ask[tick];
      state.askSize = askSize[tick];
    }
    const mid = (state.bid + state.ask) / 2;
    if (Number.isNaN(mid) || !(hasBid || hasAsk)) {
      price[tick] = NaN;
      continue;
    }
    bid[tick] = state.bid;
    ask[tick] = state.ask;
    bidSize[tick] = state.bidSize;
    askSize[tick] = state.askSize;
    price[tick] = quotePrice === 'mid' ? mid : state[quotePrice];
    size[tick] = bidWeight * state.bidSize + askWeight * state.askSize;
    if (hasBid !== hasAsk) state.oneSided++;
    if (state.bid > state.ask) state.crossed++;
  }
}
