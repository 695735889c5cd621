// Products of float32 rows that are packed in panels of 8: a line of 8 values for each of `depth` columns, then
// a line of the rows' squared lengths. Every sum runs through the columns in order, in a lane of its own,
// so a result depends on its two rows alone.

const LINE: usize = 32;
/** Up to this depth, differences are taken first: slower, but close neighbours keep their precision. */
const MOST_DIRECT_DEPTH: usize = 16;

export function writeLengths(panels: usize, rows: usize, depth: usize): void {
  for (let row: usize = 0; row < rows; row += 8, panels += LINE) {
    let front = f32x4.splat(0);
    let back = front;
    for (const end = panels + LINE * depth; panels < end; panels += LINE) {
      front = f32x4.add(front, f32x4.mul(v128.load(panels), v128.load(panels)));
      back = f32x4.add(back, f32x4.mul(v128.load(panels, 16), v128.load(panels, 16)));
    }
    v128.store(panels, front);
    v128.store(panels, back, 16);
  }
}

/** Four left rows by eight right rows, which is what fits in the registers. */
function productTile(left: usize, right: usize, depth: usize, target: usize, stride: usize): void {
  let front0 = f32x4.splat(0);
  let front1 = front0;
  let front2 = front0;
  let front3 = front0;
  let back0 = front0;
  let back1 = front0;
  let back2 = front0;
  let back3 = front0;
  const end = right + LINE * depth;
  do {
    const front = v128.load(right);
    const back = v128.load(right, 16);
    let value = v128.load32_splat(left);
    front0 = f32x4.add(front0, f32x4.mul(value, front));
    back0 = f32x4.add(back0, f32x4.mul(value, back));
    value = v128.load32_splat(left, 4);
    front1 = f32x4.add(front1, f32x4.mul(value, front));
    back1 = f32x4.add(back1, f32x4.mul(value, back));
    value = v128.load32_splat(left, 8);
    front2 = f32x4.add(front2, f32x4.mul(value, front));
    back2 = f32x4.add(back2, f32x4.mul(value, back));
    value = v128.load32_splat(left, 12);
    front3 = f32x4.add(front3, f32x4.mul(value, front));
    back3 = f32x4.add(back3, f32x4.mul(value, back));
    left += LINE;
    right += LINE;
  } while (right < end);
  storeLine(target, front0, back0);
  storeLine(target + stride, front1, back1);
  storeLine(target + 2 * stride, front2, back2);
  storeLine(target + 3 * stride, front3, back3);
}

function storeLine(target: usize, front: v128, back: v128): void {
  v128.store(target, front);
  v128.store(target, back, 16);
}

/** Where a row's first value is. */
function rowAt(panels: usize, row: usize, depth: usize): usize {
  return panels + (row >> 3) * LINE * (depth + 1) + 4 * (row & 7);
}

export function products(
  left: usize,
  leftRows: usize,
  right: usize,
  rightRows: usize,
  depth: usize,
  target: usize,
): void {
  const stride = 4 * ((rightRows + 7) & ~7);
  for (let other: usize = 0; other < rightRows; other += 8) {
    for (let row: usize = 0; row < leftRows; row += 4) {
      productTile(
        rowAt(left, row, depth),
        rowAt(right, other, depth),
        depth,
        target + row * stride + 4 * other,
        stride,
      );
    }
  }
}

function directDistances(row: usize, right: usize, rightRows: usize, depth: usize, target: usize): void {
  for (const last = target + 4 * rightRows; target < last; target += LINE, right += LINE) {
    let front = f32x4.splat(0);
    let back = front;
    for (let at = row, end = right + LINE * depth; right < end; at += LINE, right += LINE) {
      const value = v128.load32_splat(at);
      const frontGap = f32x4.sub(value, v128.load(right));
      const backGap = f32x4.sub(value, v128.load(right, 16));
      front = f32x4.add(front, f32x4.mul(frontGap, frontGap));
      back = f32x4.add(back, f32x4.mul(backGap, backGap));
    }
    storeLine(target, front, back);
  }
}

function distanceOf(length: v128, otherLength: v128, product: v128): v128 {
  return f32x4.pmax(f32x4.sub(f32x4.add(length, otherLength), f32x4.add(product, product)), f32x4.splat(0));
}

/** |a − b|² = |a|² + |b|² − 2 a·b, in place of the products. */
function distancesFromProducts(
  row: usize,
  right: usize,
  rightRows: usize,
  depth: usize,
  target: usize,
): void {
  const length = v128.load32_splat(row + LINE * depth);
  let lengths = right + LINE * depth;
  for (const last = target + 4 * rightRows; target < last; target += LINE, lengths += LINE * (depth + 1)) {
    v128.store(target, distanceOf(length, v128.load(lengths), v128.load(target)));
    v128.store(target, distanceOf(length, v128.load(lengths, 16), v128.load(target, 16)), 16);
  }
}

export function squaredDistances(
  left: usize,
  leftRows: usize,
  right: usize,
  rightRows: usize,
  depth: usize,
  target: usize,
): void {
  const isDirect = depth <= MOST_DIRECT_DEPTH;
  if (!isDirect) products(left, leftRows, right, rightRows, depth, target);
  for (let row: usize = 0; row < leftRows; row++, target += 4 * ((rightRows + 7) & ~7)) {
    if (isDirect) directDistances(rowAt(left, row, depth), right, rightRows, depth, target);
    else distancesFromProducts(rowAt(left, row, depth), right, rightRows, depth, target);
  }
}

/** The first place from `from` whose float32 is below `bound`, or `count` if there is none. */
export function firstBelow(values: usize, from: usize, count: usize, bound: f32): usize {
  const bounds = f32x4.splat(bound);
  while (from + 4 <= count && !v128.any_true(f32x4.lt(v128.load(values + 4 * from), bounds))) from += 4;
  while (from < count && load<f32>(values + 4 * from) >= bound) from++;
  return from;
}
