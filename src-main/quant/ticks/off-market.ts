/** The raw trades whose median a print is held against. */
const WINDOW = 21;
/** The first trades are all kept: there is nothing to hold them against. */
const WARM_UP = 5;
/** A new level is real once this many trades in a row are at it. */
const TRADES_TO_CONFIRM = 5;
/** The number of price changes that the noise is a mean of. */
const NOISE_CHANGES = 64;
const NOISE_MULTIPLE = 12;
const LEAST_SHARE_OF_PRICE = 0.001;

export interface OffMarketState {
  /** The last raw prices, as a ring. */
  recent: number[];
  seen: number;
  lastKept: number;
  /** The recent mean size of a price change, over the trades that changed the price. */
  noise: number;
  changes: number;
  /** How many trades in a row were set aside at one level. */
  run: number;
}

export interface PriceChunk {
  price: Float64Array;
  /** Not 0 where the vendor doubts the print. */
  flagged: Uint8Array;
}

export function startOffMarket(): OffMarketState {
  return { recent: [], seen: 0, lastKept: 0, noise: 0, changes: 0, run: 0 };
}

/** How far from `price` a print may lie. */
export function offMarketLimit(price: number, noise: number): number {
  return Math.max(LEAST_SHARE_OF_PRICE * Math.abs(price), NOISE_MULTIPLE * noise);
}

function median(prices: number[]): number {
  return Float64Array.from(prices).sort()[prices.length >> 1];
}

/**
 * The positions in a chunk of the prints to set aside: those flagged, and those far from both the last price
 * kept and the median of the last raw trades. Only earlier trades decide. The state is updated in place.
 */
export function advanceOffMarket(state: OffMarketState, { price: prices, flagged }: PriceChunk): number[] {
  const { recent } = state;
  let { seen, lastKept, noise, changes, run } = state;
  const setAside: number[] = [];
  for (let tick = 0; tick < prices.length; tick++) {
    if (flagged[tick]) {
      setAside.push(tick);
      continue;
    }
    const price = prices[tick];
    const change = seen === 0 ? 0 : Math.abs(price - lastKept);
    const limit = seen < WARM_UP ? Infinity : offMarketLimit(lastKept, noise);
    if (change > limit && Math.abs(price - median(recent)) > limit) {
      const continuesRun = run > 0 && Math.abs(price - recent[(seen - 1) % WINDOW]) <= limit;
      run = continuesRun ? run + 1 : 1;
    } else run = 0;

    if (run > 0 && run < TRADES_TO_CONFIRM) setAside.push(tick);
    else {
      lastKept = price;
      run = 0;
    }
    if (change > 0) {
      // A spike counts only up to the limit: it hides no later spike, yet lasting turmoil widens the limit.
      if (changes < NOISE_CHANGES) changes++;
      noise += (Math.min(change, limit) - noise) / changes;
    }
    recent[seen++ % WINDOW] = price;
  }
  Object.assign(state, { seen, lastKept, noise, changes, run });
  return setAside;
}
