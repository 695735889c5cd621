/**
 * At each place, what a series would be `step` places on if nothing changed: its latest value if it is a level, and 0 if
 * it is a return. It counts as a level while its earlier values have foretold it better than 0 has.
 */
export function noChange(values: Float64Array, step: number): Float64Array {
  let [advantage, latest] = [0, NaN];
  return values.map((value, at) => {
    const gain = at < step ? NaN : value ** 2 - (value - values[at - step]) ** 2;
    if (Number.isFinite(gain)) advantage += gain;
    if (!Number.isNaN(value)) latest = value;
    return advantage >= 0 ? latest : 0;
  });
}
