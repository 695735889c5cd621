// The covariance of two series over a sliding window, dividing by n, by the block method of window.as.ts.

// The memory is six float64, then a triple for each place in the block. Places already passed hold their two values;
// the others hold the sums of each series' offsets, and of their products, over the previous block's later places.
const BYTES_LEFT = 0;
const ANCHORS = 8;
const HEAD_SUMS = 24;
const HEAD_PRODUCTS = 40;
const BLOCK = 48;

function productOfLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) * f64x2.extract_lane(pair, 1);
}

function sumTails(block: usize, blockEnd: usize, anchors: v128): void {
  let sums = f64x2.splat(0);
  let products: f64 = 0;
  for (let place = blockEnd - 24; place >= block; place -= 24) {
    const offsets = f64x2.sub(v128.load(place), anchors);
    v128.store(place, sums);
    store<f64>(place, products, 16);
    sums = f64x2.add(sums, offsets);
    products += productOfLanes(offsets);
  }
}

export function windowCovariance(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  first: usize,
  second: usize,
): void {
  const share = 1 / <f64>length;
  const block = memory + BLOCK;
  const blockEnd = block + 24 * length;
  let place = blockEnd - <usize>load<f64>(memory, BYTES_LEFT);
  let anchors = v128.load(memory, ANCHORS);
  let headSums = v128.load(memory, HEAD_SUMS);
  let headProducts = load<f64>(memory, HEAD_PRODUCTS);
  for (let at: usize = 0; at < bytes; at += 8, place += 24) {
    const values = f64x2(load<f64>(first + at), load<f64>(second + at));
    if (place === blockEnd) {
      place = block;
      anchors = values;
      headSums = f64x2.splat(0);
      headProducts = 0;
      sumTails(block, blockEnd, anchors);
    }
    const offsets = f64x2.sub(values, anchors);
    headSums = f64x2.add(headSums, offsets);
    headProducts += productOfLanes(offsets);
    const means = f64x2.mul(f64x2.add(headSums, v128.load(place)), f64x2.splat(share));
    const covariance = (headProducts + load<f64>(place, 16)) * share - productOfLanes(means);
    store<f64>(output + at, isFinite(covariance) ? covariance : NaN);
    v128.store(place, values);
  }
  store<f64>(memory, <f64>(blockEnd - place), BYTES_LEFT);
  v128.store(memory, anchors, ANCHORS);
  v128.store(memory, headSums, HEAD_SUMS);
  store<f64>(memory, headProducts, HEAD_PRODUCTS);
}
