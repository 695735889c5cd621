import { quickselect } from 'd3-array';

/** The upper median; 0 of no values. Reorders them. */
export function medianOf(values: Float64Array): number {
  const middle = values.length >> 1;
  return quickselect(values, middle)[middle] ?? 0;
}
