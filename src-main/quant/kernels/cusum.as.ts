// The CUSUM filter's loop. A new peak or trough is too common and too random to branch on, so both are kept in one
// vector, as the peak and −trough, and one maximum moves them.

/**
 * Writes the places of the closes that fire to `events`, as uint32, and returns their number.
 * @param ratios A pair for each close, or with `ratioBytes` 0 one for all: a fall fires below peak × the first −
 * `step`, and a rise above trough × the second + `step`.
 * @param trace Unless 0, receives each close's pair of extremes before any reset.
 */
export function scan(
  extremes: usize,
  closes: usize,
  count: i32,
  ratios: usize,
  ratioBytes: usize,
  step: f64,
  events: usize,
  trace: usize,
): i32 {
  let reach = v128.load(extremes);
  let fired = 0;
  for (let place = 0; place < count; place++, ratios += ratioBytes) {
    const close = f64x2.mul(v128.load64_splat(closes + (place << 3)), f64x2(1, -1));
    reach = f64x2.pmax(reach, close);
    if (trace) v128.store(trace + (place << 4), reach);
    const sides = i64x2.bitmask(
      f64x2.lt(close, f64x2.sub(f64x2.mul(reach, v128.load(ratios)), f64x2.splat(step))),
    );
    if (sides === 0) continue;
    store<u32>(events + (fired++ << 2), place);
    const fall = sides & 1;
    reach = v128.bitselect(close, reach, fall ? i64x2(-1, 0) : i64x2(0, -1));
  }
  v128.store(extremes, reach);
  return fired;
}
