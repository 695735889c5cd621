import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';

/** The chance that a standard normal value is at most `z`. */
export function normalCdf(z: number): number {
  return erfc(-z / Math.SQRT2) / 2;
}

export function normalQuantile(chance: number): number {
  return -Math.SQRT2 * erfcinv(2 * chance);
}

/** About where the value of this rank, counted from 0, falls in a standard normal sample (Blom 1958). */
export function normalScore(rank: number, count: number): number {
  return normalQuantile((rank + 0.625) / (count + 0.25));
}
