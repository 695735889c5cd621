import { compactText, decimalText } from '#shared/number-text';

/** 1.89M, 167.4 or 0.001413. A scale's zero may be off by a rounding error, which is dropped. */
export function lineValueText(value: number | null): string {
  if (value === null || Math.abs(value) >= 1e5) return compactText(value);
  return decimalText(Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(Math.abs(value) < 1 ? 4 : 5)));
}
