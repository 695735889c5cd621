/** The first place in [from, to) of ascending values that holds `target` or more; `to` if there is none. */
export function firstAtLeast(
  values: Float64Array | Uint32Array | Int32Array,
  target: number,
  from = 0,
  to = values.length,
): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (values[middle] < target) from = middle + 1;
    else to = middle;
  }
  return from;
}
