// A float64 product of rows and components, both in panels of 4: a line of 4 values for each of `depth` columns.

const LINE: usize = 32;

function storeRounded(target: usize, front: v128, back: v128, largest: f32): void {
  const four = v128.shuffle<f64>(f32x4.demote_f64x2_zero(front), f32x4.demote_f64x2_zero(back), 0, 2);
  v128.store(target, f32x4.pmin(f32x4.pmax(four, f32x4.splat(-largest)), f32x4.splat(largest)));
}

/** Writes four float32 columns, `stride` bytes apart: one for each component of a panel. */
export function project(
  components: usize,
  panels: usize,
  rows: usize,
  depth: usize,
  target: usize,
  stride: usize,
  largest: f32,
): void {
  for (const last = target + 4 * rows; target < last; target += 16) {
    let front0 = f64x2.splat(0);
    let front1 = front0;
    let front2 = front0;
    let front3 = front0;
    let back0 = front0;
    let back1 = front0;
    let back2 = front0;
    let back3 = front0;
    const end = panels + LINE * depth;
    let at = components;
    do {
      const front = v128.load(panels);
      const back = v128.load(panels, 16);
      let loading = v128.load64_splat(at);
      front0 = f64x2.add(front0, f64x2.mul(loading, front));
      back0 = f64x2.add(back0, f64x2.mul(loading, back));
      loading = v128.load64_splat(at, 8);
      front1 = f64x2.add(front1, f64x2.mul(loading, front));
      back1 = f64x2.add(back1, f64x2.mul(loading, back));
      loading = v128.load64_splat(at, 16);
      front2 = f64x2.add(front2, f64x2.mul(loading, front));
      back2 = f64x2.add(back2, f64x2.mul(loading, back));
      loading = v128.load64_splat(at, 24);
      front3 = f64x2.add(front3, f64x2.mul(loading, front));
      back3 = f64x2.add(back3, f64x2.mul(loading, back));
      at += LINE;
      panels += LINE;
    } while (panels < end);
    storeRounded(target, front0, back0, largest);
    storeRounded(target + stride, front1, back1, largest);
    storeRounded(target + 2 * stride, front2, back2, largest);
    storeRounded(target + 3 * stride, front3, back3, largest);
  }
}
