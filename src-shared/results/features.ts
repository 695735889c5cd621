import type { Micros } from '../time';
import type { DifferenceSearch } from './formulas';

/** Labelled events that are left out for want of a feature, by cause. */
export interface DroppedRows {
  /** A feature had too few bars behind it, or another instrument's data had not begun. */
  warmUp: number;
  /** Another instrument's data had ended. */
  ended: number;
  /** A formula had no value. */
  missing: number;
}

/** What one use of a fitted function learned. */
export interface FittedValue {
  instrument: string;
  timeframe: string | null;
  /** Those that depend on it. */
  columns: string[];
  parameters: number[];
  /** For the d of fractional differencing. */
  search?: DifferenceSearch;
}

export interface FeaturesSummary {
  columns: string[];
  rows: number;
  dropped: DroppedRows;
  fits: FittedValue[];
}

/** What the features will come to, known before any is computed. */
export interface FeatureEstimate {
  /** The formulas in force. */
  formulas: Record<string, string>;
  columns: number;
  /** Labelled events, before any is dropped. */
  labels: number;
  dropped: Omit<DroppedRows, 'missing'>;
  bytes: number;
  mostBytes: number;
  warnings: string[];
}

/** The labelled events on which one column has no value. */
export interface ColumnGaps extends DroppedRows {
  column: string;
}

/** How old the latest known bar of an instrument and timeframe is at the events. Ages are null if it has none. */
export interface Staleness {
  instrument: string;
  timeframe: string | null;
  median: Micros | null;
  /** 19 events in 20 see a bar no older than this. */
  usualMost: Micros | null;
  oldest: { age: Micros; time: Micros; bar: number } | null;
  /** The share of events that see the same bar as the event before. */
  repeated: number | null;
  /** Events before its first bar or after the end of its data. */
  unknown: number;
}
