/** A copy without the missing values. */
export function presentValues(values: Float64Array): Float64Array {
  const present = new Float64Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) present[count++] = values[row];
  return present.subarray(0, count);
}

/** JSON has no NaN. */
export const figureOf = (value: number): number | null => (Number.isFinite(value) ? value : null);
