import { refinedMean } from './moments';

/** The serial correlation at a lag, about the whole series' mean and over its whole variance (Box and Jenkins). */
export function autocorrelation(values: ArrayLike<number>, lag: number): number {
  const centre = refinedMean(values);
  let [products, squares] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    const distance = values[at] - centre;
    squares += distance * distance;
    if (at >= lag) products += distance * (values[at - lag] - centre);
  }
  return products / squares;
}
