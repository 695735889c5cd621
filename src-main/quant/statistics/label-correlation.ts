/** Pearson's weighted correlation; 0 if either side is constant. */
export function weightedCorrelation(
  values: Float32Array | Float64Array,
  targets: Float64Array,
  weights: Float64Array,
): number {
  let [total, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    const weight = weights[row];
    const value = values[row] - values[0];
    const target = targets[row] - targets[0];
    total += weight;
    x += weight * value;
    y += weight * target;
    xx += weight * value * value;
    yy += weight * target * target;
    xy += weight * value * target;
  }
  const spread = (xx - (x * x) / total) * (yy - (y * y) / total);
  return spread > 0 ? (xy - (x * y) / total) / Math.sqrt(spread) : 0;
}

/** The root of the share of the variance that lies between classes. It ranks features as ANOVA's F does. */
export function correlationRatio(
  values: Float32Array,
  classes: Float64Array,
  weights: Float64Array,
  classCount: number,
): number {
  const totals = new Float64Array(classCount);
  const sums = new Float64Array(classCount);
  let squares = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row] - values[0];
    totals[classes[row]] += weights[row];
    sums[classes[row]] += weights[row] * value;
    squares += weights[row] * value * value;
  }
  const ofMean = sums.reduce((a, b) => a + b) ** 2 / totals.reduce((a, b) => a + b);
  const ofClassMeans = sums.reduce((all, sum, k) => (totals[k] > 0 ? all + sum ** 2 / totals[k] : all), 0);
  return squares > ofMean ? Math.sqrt(Math.max(0, ofClassMeans - ofMean) / (squares - ofMean)) : 0;
}
