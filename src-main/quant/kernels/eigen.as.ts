// Float64 steps of a symmetric eigendecomposition. A matrix is stored by row, and only its lower triangle is used.
// A strip is 8 rows of the eigenvector matrix, stored by column, so that it stays in the cache.

const LINE: usize = 64;

/** Writes the product of the leading `size` rows and columns with `vector`. */
export function symmetricProduct(
  matrix: usize,
  order: usize,
  size: usize,
  vector: usize,
  target: usize,
): void {
  for (let diagonal: usize = 0; diagonal < 8 * size; diagonal += 8, matrix += 8 * order) {
    const own = v128.load64_splat(vector + diagonal);
    let pair = f64x2.splat(0);
    let at: usize = 0;
    for (; at + 8 < diagonal; at += 16) {
      const cells = v128.load(matrix + at);
      pair = f64x2.add(pair, f64x2.mul(cells, v128.load(vector + at)));
      v128.store(target + at, f64x2.add(v128.load(target + at), f64x2.mul(cells, own)));
    }
    let sum = f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
    if (at < diagonal) {
      sum += load<f64>(matrix + at) * load<f64>(vector + at);
      store<f64>(target + at, load<f64>(target + at) + load<f64>(matrix + at) * load<f64>(vector + diagonal));
    }
    store<f64>(target + diagonal, sum + load<f64>(matrix + diagonal) * load<f64>(vector + diagonal));
  }
}

/** Subtracts u vᵀ + v uᵀ. It may write one cell past the diagonal. */
export function subtractOuterProducts(matrix: usize, order: usize, size: usize, u: usize, v: usize): void {
  for (let diagonal: usize = 0; diagonal < 8 * size; diagonal += 8, matrix += 8 * order) {
    const ownU = v128.load64_splat(u + diagonal);
    const ownV = v128.load64_splat(v + diagonal);
    for (let at: usize = 0; at <= diagonal; at += 16) {
      const change = f64x2.add(f64x2.mul(ownU, v128.load(v + at)), f64x2.mul(ownV, v128.load(u + at)));
      v128.store(matrix + at, f64x2.sub(v128.load(matrix + at), change));
    }
  }
}

function subtractProduct(at: usize, left: v128, right: v128): void {
  v128.store(at, f64x2.sub(v128.load(at), f64x2.mul(left, right)));
}

/** Multiplies a strip by I − v vᵀ, where v has `size` values. */
export function reflect(strip: usize, vector: usize, size: usize): void {
  const end = vector + 8 * size;
  let first = f64x2.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at = vector, line = strip; at < end; at += 8, line += LINE) {
    const value = v128.load64_splat(at);
    first = f64x2.add(first, f64x2.mul(value, v128.load(line)));
    second = f64x2.add(second, f64x2.mul(value, v128.load(line, 16)));
    third = f64x2.add(third, f64x2.mul(value, v128.load(line, 32)));
    fourth = f64x2.add(fourth, f64x2.mul(value, v128.load(line, 48)));
  }
  for (let at = vector, line = strip; at < end; at += 8, line += LINE) {
    const value = v128.load64_splat(at);
    inline.always(subtractProduct(line, value, first));
    inline.always(subtractProduct(line + 16, value, second));
    inline.always(subtractProduct(line + 32, value, third));
    inline.always(subtractProduct(line + 48, value, fourth));
  }
}

/** Writes the later column of a rotated pair, and gives the earlier, which the next rotation takes up. */
function rotatePair(earlierAt: usize, later: v128, cosine: v128, sine: v128): v128 {
  const earlier = v128.load(earlierAt);
  v128.store(earlierAt, f64x2.add(f64x2.mul(sine, earlier), f64x2.mul(cosine, later)), LINE);
  return f64x2.sub(f64x2.mul(cosine, earlier), f64x2.mul(sine, later));
}

/** Each sweep is its last and first column, then a cosine and a sine for each pair of columns from the last down. */
export function rotate(strip: usize, sweeps: usize, length: usize): void {
  for (const end = sweeps + 8 * length; sweeps < end;) {
    let line = strip + LINE * <usize>load<f64>(sweeps);
    const top = strip + LINE * <usize>load<f64>(sweeps, 8);
    let first = v128.load(line);
    let second = v128.load(line, 16);
    let third = v128.load(line, 32);
    let fourth = v128.load(line, 48);
    for (sweeps += 16; line > top; sweeps += 16) {
      line -= LINE;
      const cosine = v128.load64_splat(sweeps);
      const sine = v128.load64_splat(sweeps, 8);
      first = inline.always(rotatePair(line, first, cosine, sine));
      second = inline.always(rotatePair(line + 16, second, cosine, sine));
      third = inline.always(rotatePair(line + 32, third, cosine, sine));
      fourth = inline.always(rotatePair(line + 48, fourth, cosine, sine));
    }
    v128.store(line, first);
    v128.store(line, second, 16);
    v128.store(line, third, 32);
    v128.store(line, fourth, 48);
  }
}
