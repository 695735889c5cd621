import { firstAtLeast } from '../first-at-least';

/** The place of a bar among ascending bars, if it is there. */
export function rowOf(bars: Uint32Array, bar: number): number | undefined {
  const row = firstAtLeast(bars, bar);
  return bars[row] === bar ? row : undefined;
}
