/** López de Prado (2018), chapter 5: the terms of (1 - lag)^d, newest first, up to the first below the tolerance. */
export function fractionalWeights(d: number, tolerance: number): number[] {
  const weights = [];
  for (let weight = 1, k = 1; Math.abs(weight) >= tolerance; weight *= -(d - k + 1) / k, k++)
    weights.push(weight);
  return weights;
}
