/** Missing unless both prices are above 0: the ratio of two negative prices would give a fall the sign of a rise. */
export function logRatio(price: number, base: number): number {
  return price > 0 && base > 0 ? Math.log(price / base) : NaN;
}
