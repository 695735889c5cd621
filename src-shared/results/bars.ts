import type { Micros } from '../time';

export interface BarsSummary {
  /** Changes whenever the bars do. */
  key: string;
  count: number;
  /** Over the trading days on which a bar opened. */
  meanPerDay: number;
  medianTicks: number;
  medianDuration: Micros;
  /** The latest threshold, or the interval of time bars: the fixed size that matches `perDay`. */
  size: number;
  /** Ticks in no bar: before the first threshold was known, and in the unfinished last bar. */
  ticksBefore: number;
  ticksAfter: number;
  /** The share that a bound on their length closed, which only imbalance and run bars have. */
  boundShare: number;
}

/**
 * A run of bars, reduced to what a chart can draw. Candle `i` merges the `step` bars from
 * `firstBar + i * step`, or those that are left at the end. `firstBar` is a multiple of `step`.
 */
export interface Candles {
  firstBar: number;
  /** A power of two. */
  step: number;
  /** Whether each of these bars has a single price, as closes alone do. */
  isLine: boolean;
  openTime: Micros[];
  closeTime: Micros[];
  open: number[];
  high: number[];
  low: number[];
  close: number[];
  volume: number[];
  ticks: number[];
  quartiles?: Quartiles;
}

/** Of the prices of each candle's ticks. */
export interface Quartiles {
  q1: number[];
  median: number[];
  q3: number[];
}

/** A bar of another series. It covers [from, to) of the chart's own bar axis, where the ends may be fractions. */
export interface SpanCandle {
  from: number;
  to: number;
  open: number;
  high: number;
  low: number;
  close: number;
}
