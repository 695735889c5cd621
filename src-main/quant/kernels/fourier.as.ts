// A fast Fourier transform of complex float64, one to a vector. It splits a polynomial modulo z^n - i into its values
// at that modulus's roots (Bernstein, 2001), so the product of two transforms is a right-angle convolution.
// `roots` holds a square root of the constant of each modulus in the splitting, level by level.

export function swapped(pair: v128): v128 {
  return v128.shuffle<f64>(pair, pair, 1, 0);
}

function timesI(complex: v128): v128 {
  return v128.xor(swapped(complex), f64x2(-0.0, 0));
}

export function transform(values: usize, bytes: usize, roots: usize): void {
  let root = roots;
  for (let half = bytes >> 1; half >= 16; half >>= 1) {
    for (let group = values; group < values + bytes; group += 2 * half, root += 16) {
      const real = v128.load64_splat(root);
      const imaginary = v128.xor(v128.load64_splat(root, 8), f64x2(-0.0, 0));
      for (let low = group; low < group + half; low += 16) {
        const first = v128.load(low);
        const second = v128.load(low + half);
        const turned = f64x2.add(f64x2.mul(second, real), f64x2.mul(swapped(second), imaginary));
        v128.store(low, f64x2.add(first, turned));
        v128.store(low + half, f64x2.sub(first, turned));
      }
    }
  }
}

/** Undoes `transform`, but for a factor of the number of values. */
export function transformBack(values: usize, bytes: usize, roots: usize): void {
  let root = roots + bytes - 32;
  for (let half: usize = 16; half < bytes; half <<= 1) {
    for (let end = values + bytes; end > values; end -= 2 * half, root -= 16) {
      const real = v128.load64_splat(root);
      const imaginary = v128.xor(v128.load64_splat(root, 8), f64x2(0, -0.0));
      for (let low = end - 2 * half; low < end - half; low += 16) {
        const first = v128.load(low);
        const second = v128.load(low + half);
        const gap = f64x2.sub(first, second);
        v128.store(low, f64x2.add(first, second));
        v128.store(low + half, f64x2.add(f64x2.mul(gap, real), f64x2.mul(swapped(gap), imaginary)));
      }
    }
  }
}

/** For `count` values, a power of two. The modulus z^n - r² splits into z^(n/2) - r and z^(n/2) + r. */
export function writeRoots(roots: usize, count: usize): void {
  v128.store(roots, f64x2.splat(Math.SQRT1_2));
  for (let parent: usize = 0; parent < count / 2 - 1; parent++) {
    const cosine = load<f64>(roots + 16 * parent);
    const sine = load<f64>(roots + 16 * parent, 8);
    // Of the two half-angle formulas, the one that does not cancel.
    const larger = sqrt((1 + abs(cosine)) / 2);
    const smaller = sine / (2 * larger);
    const root = cosine >= 0 ? f64x2(larger, smaller) : f64x2(smaller, larger);
    v128.store(roots + 32 * parent, root, 16);
    v128.store(roots + 32 * parent, timesI(root), 32);
  }
}
