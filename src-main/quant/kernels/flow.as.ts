// The running totals of buying and selling, and the search for where either has risen by a threshold. The totals are
// added tick by tick, so they are the same to the last bit however the ticks were cut into pieces.
import {
  LARGE_PEAKS,
  LAST_MOVE,
  LAST_PRICE,
  PAIR_BYTES,
  PATH,
  PEAK,
  POSITION,
  RUNG_BARS,
  RUNG_BUDGET,
  RUNG_FIGURES,
  RUNG_THRESHOLD,
  RUNG_TICKS,
  SMALL_PEAKS,
  WEIGHTS,
} from './flow-layout';

/** The sign, or the fallback if it is 0. By a mask, since a branch on the data would be mispredicted half the time. */
function signOr(sign: i32, fallback: i32): i32 {
  return sign | (fallback & ((sign & 1) - 1));
}

function moveOf(price: f64, lastPrice: f64): i32 {
  return <i32>(price > lastPrice) - <i32>(price < lastPrice);
}

/** Adds to `volume` the size of the ticks that are buys: by their flag, else by the tick rule. With no sizes, each is 1. */
export function addBuys(
  work: usize,
  prices: usize,
  flags: usize,
  sizes: usize,
  count: i32,
  volume: f64,
): f64 {
  let lastPrice = load<f64>(work, LAST_PRICE);
  let lastMove = <i32>load<f64>(work, LAST_MOVE);
  for (let tick = 0; tick < count; tick++) {
    const price = load<f64>(prices + (tick << 3));
    lastMove = signOr(moveOf(price, lastPrice), lastMove);
    lastPrice = price;
    const isBuy = <i64>(signOr(load<i8>(flags + tick), lastMove) > 0);
    const size = sizes ? load<i64>(sizes + (tick << 3)) : reinterpret<i64>(<f64>1);
    volume += reinterpret<f64>(size & -isBuy);
  }
  store<f64>(work, lastPrice, LAST_PRICE);
  store<f64>(work, lastMove, LAST_MOVE);
  return volume;
}

/** Sides are as in `addBuys`. A tick adds 1, or its size, or size × traded price: 0 is no column. */
export function trace(
  work: usize,
  prices: usize,
  flags: usize,
  sizes: usize,
  traded: usize,
  count: i32,
): void {
  const lowest = f64x2.splat(-Infinity);
  let position = v128.load(work, POSITION);
  let lastPrice = load<f64>(work, LAST_PRICE);
  let lastMove = <i32>load<f64>(work, LAST_MOVE);
  let peak = lowest;
  for (let tick = 0; tick < count;) {
    let largePeak = lowest;
    for (const largeEnd = min(count, tick + 256); tick < largeEnd;) {
      let smallPeak = lowest;
      for (const smallEnd = min(count, tick + 16); tick < smallEnd; tick++) {
        const price = load<f64>(prices + (tick << 3));
        lastMove = signOr(moveOf(price, lastPrice), lastMove);
        lastPrice = price;
        const side = signOr(load<i8>(flags + tick), lastMove);
        let amount = sizes ? load<f64>(sizes + (tick << 3)) : 1;
        if (traded) amount *= load<f64>(traded + (tick << 3));
        const weights = v128.load(work + (side + 1) * PAIR_BYTES, WEIGHTS);
        position = f64x2.add(position, f64x2.mul(f64x2.splat(amount), weights));
        v128.store(work + tick * PAIR_BYTES, position, PATH);
        smallPeak = f64x2.pmax(smallPeak, position);
      }
      v128.store(work + ((tick - 1) >> 4) * PAIR_BYTES, smallPeak, SMALL_PEAKS);
      largePeak = f64x2.pmax(largePeak, smallPeak);
    }
    v128.store(work + ((tick - 1) >> 8) * PAIR_BYTES, largePeak, LARGE_PEAKS);
    peak = f64x2.pmax(peak, largePeak);
  }
  v128.store(work, peak, PEAK);
  v128.store(work, position, POSITION);
  store<f64>(work, lastPrice, LAST_PRICE);
  store<f64>(work, lastMove, LAST_MOVE);
}

function reaches(pair: usize, limits: v128): bool {
  return v128.any_true(f64x2.ge(v128.load(pair), limits));
}

function search(work: usize, from: i32, to: i32, limits: v128): i32 {
  if (!reaches(work + PEAK, limits)) return to;
  for (let tick = from; tick < to;) {
    if (!reaches(work + LARGE_PEAKS + (tick >> 8) * PAIR_BYTES, limits)) tick = (tick | 255) + 1;
    else if (!reaches(work + SMALL_PEAKS + (tick >> 4) * PAIR_BYTES, limits)) tick = (tick | 15) + 1;
    else {
      for (const end = min(to, (tick | 15) + 1); tick < end; tick++)
        if (reaches(work + PATH + tick * PAIR_BYTES, limits)) return tick;
    }
  }
  return to;
}

/** The first of the traced ticks [from, to) at which either total is at its limit; `to` if there is none. */
export function firstReach(work: usize, from: i32, to: i32, buyers: f64, sellers: f64): i32 {
  return search(work, from, to, f64x2(buyers, sellers));
}

/** Counts the bars that each rung closes in the traced ticks, and the ticks that it sees, until its budget is spent. */
export function countBars(work: usize, count: i32, ladder: usize, rungs: i32): void {
  for (let rung = ladder; rung < ladder + 8 * RUNG_FIGURES * rungs; rung += 8 * RUNG_FIGURES) {
    const threshold = v128.load64_splat(rung, 8 * RUNG_THRESHOLD);
    const budget = load<f64>(rung, 8 * RUNG_BUDGET);
    let bars = load<f64>(rung, 8 * RUNG_BARS);
    let start = v128.load(rung);
    let tick = 0;
    while (bars < budget) {
      tick = search(work, tick, count, f64x2.add(start, threshold));
      if (tick === count) break;
      start = v128.load(work + tick * PAIR_BYTES, PATH);
      tick++;
      bars++;
    }
    v128.store(rung, bars < budget ? start : v128.load(work, POSITION));
    store<f64>(rung, bars, 8 * RUNG_BARS);
    store<f64>(rung, load<f64>(rung, 8 * RUNG_TICKS) + tick, 8 * RUNG_TICKS);
  }
}
