import type { Moments } from './moments';

/** The Fisher-Pearson coefficient, with no correction for small samples. 0 for the normal. */
export function skew({ second, third }: Moments): number {
  return third / second ** 1.5;
}
