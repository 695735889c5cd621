// The greatest value in a sliding window, by the block method of window.as.ts.

// The memory is two float64, then one for each place in the block. Places already passed hold their value; the
// others hold the greatest of the previous block's later places.
const BYTES_LEFT = 0;
const HEAD = 8;
const BLOCK = 16;

function findTails(block: usize, blockEnd: usize): void {
  let highest = -Infinity;
  for (let place = blockEnd - 8; place >= block; place -= 8) {
    const value = load<f64>(place);
    store<f64>(place, highest);
    highest = max(highest, value);
  }
}

export function windowHighest(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  series: usize,
): void {
  const block = memory + BLOCK;
  const blockEnd = block + 8 * length;
  let place = blockEnd - <usize>load<f64>(memory, BYTES_LEFT);
  let head = load<f64>(memory, HEAD);
  for (let at: usize = 0; at < bytes; at += 8, place += 8) {
    if (place === blockEnd) {
      place = block;
      head = -Infinity;
      findTails(block, blockEnd);
    }
    const value = load<f64>(series + at);
    head = max(head, value);
    store<f64>(output + at, max(head, load<f64>(place)));
    store<f64>(place, value);
  }
  store<f64>(memory, <f64>(blockEnd - place), BYTES_LEFT);
  store<f64>(memory, head, HEAD);
}
