// The mean distance of a sliding window's values from a centre that moves, so each bar reads the whole window.

// The memory is the place of the oldest value, then the window as a ring.
const OLDEST = 0;
const RING = 8;

export function windowMeanDeviation(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  series: usize,
  centres: usize,
): void {
  const ring = memory + RING;
  const ringEnd = ring + 8 * length;
  let oldest = <usize>load<f64>(memory, OLDEST);
  for (let at: usize = 0; at < bytes; at += 8) {
    store<f64>(ring + 8 * oldest, load<f64>(series + at));
    if (++oldest === length) oldest = 0;
    const centre = load<f64>(centres + at);
    let sums = f64x2.splat(0);
    let place = ring;
    for (; place + 8 < ringEnd; place += 16) {
      sums = f64x2.add(sums, f64x2.abs(f64x2.sub(v128.load(place), f64x2.splat(centre))));
    }
    const odd = place < ringEnd ? abs(load<f64>(place) - centre) : 0;
    store<f64>(output + at, (f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1) + odd) / <f64>length);
  }
  store<f64>(memory, <f64>oldest, OLDEST);
}
