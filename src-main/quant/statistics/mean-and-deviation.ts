export interface MeanAndDeviation {
  mean: number;
  /** Divides by n. Exactly 0 for constant values. */
  deviation: number;
}

export function meanAndDeviation(values: Float32Array): MeanAndDeviation {
  // Measuring from one of the values keeps a large mean from swamping a small spread.
  const origin = values[0];
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < values.length; row++) {
    const gap = values[row] - origin;
    sum += gap;
    squares += gap * gap;
  }
  const offset = sum / values.length;
  return { mean: origin + offset, deviation: Math.sqrt(Math.max(0, squares / values.length - offset ** 2)) };
}
