// Sorts a run of ticks by price, and tallies each distinct price. A tick is a pair: its price, and its rank in time.

const PAIR_BYTES = 16;
const LEVEL_BYTES = 24;
const BUCKETS_A_TICK = 2;
/** A bucket with more ticks than this is sorted by buckets of its own. */
const CROWD = 24;

/** Pairs each price with its rank from `first`; ticks of one time share their mean rank. Returns Σ (t³ − t) over such groups. */
export function rankTimes(prices: usize, times: usize, count: i32, first: f64, pairs: usize): f64 {
  let edge = 0;
  let other: f64 = NaN;
  for (let tick = 0; tick < count; tick++) {
    const time = load<f64>(times + (tick << 3));
    edge = select(edge, tick, time === other);
    other = time;
    store<i32>(pairs + tick * PAIR_BYTES, edge);
  }
  let ties: f64 = 0;
  other = NaN;
  for (let tick = count - 1; tick >= 0; tick--) {
    const time = load<f64>(times + (tick << 3));
    edge = select(edge, tick, time === other);
    other = time;
    const pair = pairs + tick * PAIR_BYTES;
    const start = load<i32>(pair);
    const group = <f64>(edge - start + 1);
    ties += group * group - 1;
    store<f64>(pair, load<f64>(prices + (tick << 3)));
    store<f64>(pair, first + 0.5 * <f64>(start + edge), 8);
  }
  return ties;
}

function bucketOf(pair: usize, low: f64, scale: f64, last: f64): usize {
  const place = f64x2.pmin(f64x2.splat(last), f64x2.splat((load<f64>(pair) - low) * scale));
  return i32x4.extract_lane(i32x4.trunc_sat_f64x2_s_zero(place), 0);
}

function insertInOrder(from: usize, to: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += PAIR_BYTES) {
    const pair = v128.load(from + at);
    const price = load<f64>(from + at);
    let place = to + at;
    for (; place > to && load<f64>(place - PAIR_BYTES) > price; place -= PAIR_BYTES)
      v128.store(place, v128.load(place - PAIR_BYTES));
    v128.store(place, pair);
  }
}

/** Deals the pairs into evenly spaced buckets, which leaves little for an insertion sort to do. */
export function sortByPrice(pairs: usize, spare: usize, count: i32, buckets: usize): void {
  const bytes = <usize>count * PAIR_BYTES;
  let lows = v128.load(pairs);
  let highs = lows;
  for (let pair = pairs; pair < pairs + bytes; pair += PAIR_BYTES) {
    lows = f64x2.pmin(lows, v128.load(pair));
    highs = f64x2.pmax(highs, v128.load(pair));
  }
  const low = f64x2.extract_lane(lows, 0);
  const range = min(f64x2.extract_lane(highs, 0) - low, f64.MAX_VALUE);
  if (!(range > 0)) return;
  const last = <f64>(BUCKETS_A_TICK * count - 1);
  const scale = last / range;

  const bucketsEnd = buckets + 4 * BUCKETS_A_TICK * count;
  for (let bucket = buckets; bucket < bucketsEnd; bucket += 8) store<u64>(bucket, 0);
  for (let pair = pairs; pair < pairs + bytes; pair += PAIR_BYTES) {
    const bucket = buckets + 4 * bucketOf(pair, low, scale, last);
    store<u32>(bucket, load<u32>(bucket) + PAIR_BYTES);
  }
  let fullest: u32 = 0;
  for (let bucket = buckets, start = spare; bucket < bucketsEnd; bucket += 4) {
    const size = load<u32>(bucket);
    fullest = max(fullest, size);
    store<u32>(bucket, <u32>start);
    start += size;
  }
  for (let pair = pairs; pair < pairs + bytes; pair += PAIR_BYTES) {
    const bucket = buckets + 4 * bucketOf(pair, low, scale, last);
    const place = load<u32>(bucket);
    v128.store(place, v128.load(pair));
    store<u32>(bucket, place + PAIR_BYTES);
  }

  if (fullest > <u32>(CROWD * PAIR_BYTES)) {
    for (let start: usize = 0, end: usize = 0; start < bytes; start = end) {
      const bucket = bucketOf(spare + start, low, scale, last);
      while (end < bytes && bucketOf(spare + end, low, scale, last) === bucket) end += PAIR_BYTES;
      const crowd = <i32>((end - start) / PAIR_BYTES);
      if (crowd > CROWD) sortByPrice(spare + start, pairs + start, crowd, buckets);
    }
  }
  insertInOrder(spare, pairs, bytes);
}

/** Writes each distinct price of sorted pairs, its ticks and the sum of their ranks. Returns how many there are. */
export function tally(pairs: usize, count: i32, levels: usize): i32 {
  let level = levels - LEVEL_BYTES;
  let lastPrice = f64x2.splat(NaN);
  let sums = f64x2(0, 0);
  for (let pair = pairs; pair < pairs + count * PAIR_BYTES; pair += PAIR_BYTES) {
    const price = v128.load64_splat(pair);
    const same = f64x2.eq(price, lastPrice);
    lastPrice = price;
    // Masks, since a branch on the data would often be mispredicted.
    level += LEVEL_BYTES & ~i32x4.extract_lane(same, 0);
    sums = f64x2.add(v128.and(sums, same), v128.load64_lane(pair + 8, f64x2(1, 1), 1));
    v128.store64_lane(level, price, 0);
    v128.store(level, sums, 8);
  }
  return <i32>((level + LEVEL_BYTES - levels) / LEVEL_BYTES);
}
