import type { Moments } from './moments';

/** With no correction for small samples. 0 for the normal, and above 0 for fatter tails. */
export function excessKurtosis({ second, fourth }: Moments): number {
  return fourth / second ** 2 - 3;
}
