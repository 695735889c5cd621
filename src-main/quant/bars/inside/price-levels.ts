const FIRST_CAPACITY = 256;
/** The hash table has this many slots for each level that there is room for. */
const SLOTS_A_LEVEL = 4;
const EMPTY = -1;

/**
 * The distinct prices of an open bar. A bar has far fewer of them than ticks, so its order statistics are exact in
 * little memory, however long it is.
 */
export interface PriceLevels {
  count: number;
  /** For each level: its price, its ticks, the sum of their ranks in time, and its slot. */
  price: Float64Array;
  ticks: Float64Array;
  rankSum: Float64Array;
  slotOf: Int32Array;
  /** A hash table from price to level. */
  slots: Int32Array;
}

export function emptyLevels(capacity = FIRST_CAPACITY): PriceLevels {
  return {
    count: 0,
    price: new Float64Array(capacity),
    ticks: new Float64Array(capacity),
    rankSum: new Float64Array(capacity),
    slotOf: new Int32Array(capacity),
    slots: new Int32Array(SLOTS_A_LEVEL * capacity).fill(EMPTY),
  };
}

export function clearLevels(levels: PriceLevels): void {
  const { slots, slotOf, count } = levels;
  for (let level = 0; level < count; level++) slots[slotOf[level]] = EMPTY;
  levels.count = 0;
}

const asFloat = new Float64Array(1);
const asWords = new Int32Array(asFloat.buffer);

function grow(levels: PriceLevels): void {
  const larger = emptyLevels(2 * levels.count);
  for (const price of levels.price) levelOf(larger, price);
  larger.ticks.set(levels.ticks);
  larger.rankSum.set(levels.rankSum);
  Object.assign(levels, larger);
}

/** The level of a price, which is added if it is new. That may replace the arrays. */
export function levelOf(levels: PriceLevels, price: number): number {
  const { slots } = levels;
  // Adding 0 makes −0 the same as 0.
  asFloat[0] = price + 0;
  const hash = Math.imul(asWords[0] ^ Math.imul(asWords[1], 0x85ebca6b), 0x9e3779b1);
  let slot = hash >>> (Math.clz32(slots.length) + 1);
  for (; slots[slot] !== EMPTY; slot = (slot + 1) & (slots.length - 1)) {
    if (levels.price[slots[slot]] === price) return slots[slot];
  }
  if (levels.count === levels.price.length) {
    grow(levels);
    return levelOf(levels, price);
  }
  const level = levels.count++;
  slots[slot] = level;
  levels.slotOf[level] = slot;
  levels.price[level] = price;
  levels.ticks[level] = levels.rankSum[level] = 0;
  return level;
}
