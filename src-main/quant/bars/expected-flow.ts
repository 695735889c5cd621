import type { Totals } from './flow-path';

/** Exponentially weighted means over finished bars: of their length, and of the rise of each total in a tick. */
export interface ExpectedFlow {
  ticks: number;
  rates: Totals;
}

export function expectAfter(
  before: ExpectedFlow | null,
  span: number,
  ticks: number,
  rises: Totals,
): ExpectedFlow {
  const blend = (mean: number | undefined, latest: number): number =>
    mean === undefined ? latest : mean + (2 / (span + 1)) * (latest - mean);
  return {
    ticks: blend(before?.ticks, ticks),
    rates: [blend(before?.rates[0], rises[0] / ticks), blend(before?.rates[1], rises[1] / ticks)],
  };
}

/**
 * López de Prado 2018, section 2.3.2: E[T]·|E[b·x]| for imbalance, and E[T]·max(P·E[x | buy], (1 − P)·E[x | sell])
 * for runs. In terms of the two totals they are one formula.
 */
export function expectedThreshold({ ticks, rates }: ExpectedFlow): number {
  return ticks * Math.max(...rates);
}
