// The inner step of the search for the maximal information coefficient's best grid. All values are float64.

/** For each k from 1 to below `levels`, sets best[k][end] to the least best[k − 1][s] + costs[s], over k ≤ s < end. */
export function extendGrids(best: usize, costs: usize, width: usize, end: usize, levels: usize): void {
  const stop = 8 * end;
  for (let level: usize = 1; level < levels; level++) {
    const fewer = best + 8 * (level - 1) * width;
    let one = f64x2.splat(Infinity);
    let other = one;
    let at = 8 * level;
    for (; at + 32 <= stop; at += 32) {
      one = f64x2.pmin(one, f64x2.add(v128.load(fewer + at), v128.load(costs + at)));
      other = f64x2.pmin(other, f64x2.add(v128.load(fewer + at, 16), v128.load(costs + at, 16)));
    }
    for (; at < stop; at += 8)
      one = f64x2.pmin(one, f64x2.add(v128.load64_splat(fewer + at), v128.load64_splat(costs + at)));
    one = f64x2.pmin(one, other);
    store<f64>(fewer + 8 * width + stop, min(f64x2.extract_lane(one, 0), f64x2.extract_lane(one, 1)));
  }
}
