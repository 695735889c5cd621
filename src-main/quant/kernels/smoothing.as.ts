// Recursive averages of float64 series. Each starts again after a missing value. The first cell of its memory
// counts the values since then.

const SEEN = 0;
const MEAN = 8;
const UPWARD = 16;
const DOWNWARD = 24;

/** Starts from the plain mean of the first `length` values. The memory is two float64. */
export function exponentialMean(
  memory: usize,
  length: i32,
  weight: f64,
  output: usize,
  series: usize,
  bytes: usize,
): void {
  let seen = <i32>load<f64>(memory, SEEN);
  let mean = load<f64>(memory, MEAN);
  for (let at: usize = 0; at < bytes; at += 8) {
    const value = load<f64>(series + at);
    if (isNaN(value)) seen = 0;
    else if (seen === length) mean += weight * (value - mean);
    else mean = ++seen === 1 ? value : mean + (value - mean) / seen;
    store<f64>(output + at, seen === length ? mean : NaN);
  }
  store<f64>(memory, seen, SEEN);
  store<f64>(memory, mean, MEAN);
}

/**
 * Wilder's smoothing of the upward and downward movement, and then of their imbalance, started as TA-Lib starts
 * it. The true range divides both directional indicators, so it cancels. The memory is four float64.
 */
export function directionalIndex(
  memory: usize,
  length: i32,
  output: usize,
  up: usize,
  down: usize,
  bytes: usize,
): void {
  const weight = 1 / <f64>length;
  const ready = 2 * length - 1;
  let seen = <i32>load<f64>(memory, SEEN);
  let mean = load<f64>(memory, MEAN);
  let upward = load<f64>(memory, UPWARD);
  let downward = load<f64>(memory, DOWNWARD);
  for (let at: usize = 0; at < bytes; at += 8) {
    if (seen === 0) upward = downward = mean = 0;
    if (seen <= ready) seen++;
    const kept = seen < length ? 1.0 : 1 - weight;
    upward = upward * kept + load<f64>(up + at);
    downward = downward * kept + load<f64>(down + at);
    const total = upward + downward;
    if (isNaN(total)) seen = 0;
    if (seen >= length && total > 0) {
      const imbalance = (100 * abs(upward - downward)) / total;
      mean += weight * (seen > ready ? imbalance - mean : imbalance);
    }
    store<f64>(output + at, seen >= ready ? mean : NaN);
  }
  store<f64>(memory, seen, SEEN);
  store<f64>(memory, mean, MEAN);
  store<f64>(memory, upward, UPWARD);
  store<f64>(memory, downward, DOWNWARD);
}
