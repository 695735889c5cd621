import type { SizedType } from '../bar-types';
import type { BarSettings } from '../schema/bars';
import type { Micros } from '../time';

/** Of the returns from close to close. Each is null where they are too few, or all alike. */
export interface ReturnStatistics {
  jarqueBera: number | null;
  jarqueBeraP: number | null;
  /** Jarque-Bera with each stretch of the dates left out in turn. */
  withoutStretch: (number | null)[];
  shapiroWilk: number | null;
  shapiroWilkP: number | null;
  skew: number | null;
  /** In excess of the normal's. */
  kurtosis: number | null;
  /** The return furthest from the mean, in deviations. */
  largest: number | null;
  serialCorrelation: number | null;
  /** The deviation over the mean, across the comparison's periods, of the returns' variance and of the bars a day. */
  varianceVariation: number | null;
  countVariation: number | null;
}

export interface Curve {
  x: number[];
  y: number[];
}

export interface ComparedType extends ReturnStatistics {
  type: SizedType;
  /** What gave the common count. */
  settings: BarSettings;
  count: number;
  /** Whether the count is near enough the common one, and spread well enough over the days, for the type to be ranked. */
  isMatched: boolean;
  /** For imbalance and run bars, the share that a bound on their length closed. */
  boundShare: number | null;
  /** Of the standardised returns: their density, and their quantiles against the normal's. */
  density: Curve;
  quantiles: Curve;
  /** The bars on each of the comparison's dates. */
  daily: number[];
}

export interface Comparison {
  from: Micros;
  to: Micros;
  /** The trading days, in days since 1970. */
  dates: number[];
  /** The count that each type was sized to give. */
  target: number;
  /** What stability is measured across. Null with too few days. */
  period: 'day' | 'week' | 'month' | null;
  types: ComparedType[];
  leftOut: { type: SizedType; reason: string }[];
  /** Which type is closest to normal. */
  sentence: string;
  notes: string[];
}
