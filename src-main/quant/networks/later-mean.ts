/**
 * The mean of the weights over the later half of an epoch's steps (Polyak and Juditsky 1992). Each step chases the
 * noise of its own batch, so the mean predicts better than the last.
 */
export function laterMean(
  weights: Float32Array,
  steps: number,
): { after(step: number): void; mean(): Float32Array } {
  const first = Math.floor(steps / 2);
  const sums = new Float64Array(weights.length);
  return {
    after(step) {
      if (step >= first) for (let at = 0; at < sums.length; at++) sums[at] += weights[at];
    },
    mean: () => weights.map((_, at) => sums[at] / (steps - first)),
  };
}
