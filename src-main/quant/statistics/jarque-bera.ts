import { excessKurtosis } from './kurtosis';
import type { Moments } from './moments';
import { skew } from './skew';

/** Jarque and Bera (1980). For a large normal sample the statistic is chi-squared with two degrees of freedom. */
export function jarqueBera(moments: Moments): { statistic: number; p: number } {
  const statistic = (moments.count / 6) * (skew(moments) ** 2 + excessKurtosis(moments) ** 2 / 4);
  return { statistic, p: Math.exp(-statistic / 2) };
}
