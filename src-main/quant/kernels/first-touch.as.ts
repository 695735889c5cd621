// Finds where a path of ticks first reaches a barrier. It opens only the blocks whose own range reaches one, so a
// block that the path starts or ends in is skipped whole if it is clear.

const LEVEL_BITS = 4;
const PAIR_BYTES = 16;

/** The first block in [from, to) whose range reaches the barriers, given as upper and −lower; `to` if none does. */
function firstBlock(ranges: usize, from: i32, to: i32, barriers: v128): i32 {
  let block = from;
  for (; block < to; block++) {
    const range = f64x2.mul(v128.load(ranges + block * PAIR_BYTES), f64x2(1, -1));
    if (v128.any_true(f64x2.ge(range, barriers))) break;
  }
  return block;
}

/**
 * The first tick in [from, to) that reaches either price; `to` if none does.
 * @param levels The address of each level's ranges, as uint32, from the finest.
 */
export function firstTouch(
  levels: usize,
  levelCount: i32,
  high: usize,
  low: usize,
  from: i32,
  to: i32,
  upper: f64,
  lower: f64,
): i32 {
  const barriers = f64x2.replace_lane(f64x2.splat(upper), 1, -lower);
  let tick = from;
  while (tick < to) {
    // Each level moves the tick on to its first block that is not clear, and bounds the level below to that block.
    let end = to;
    for (let level = levelCount - 1; level >= 0 && tick < end; level--) {
      const bits = (level + 1) * LEVEL_BITS;
      const block = firstBlock(
        load<u32>(levels + (level << 2)),
        tick >> bits,
        ((end - 1) >> bits) + 1,
        barriers,
      );
      tick = max(tick, block << bits);
      end = min(end, (block + 1) << bits);
    }
    for (; tick < end; tick++) {
      if (load<f64>(high + (tick << 3)) >= upper || load<f64>(low + (tick << 3)) <= lower) return tick;
    }
  }
  return to;
}
