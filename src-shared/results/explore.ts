import type { ColumnType } from './workstation';

export const SOURCES = ['prices', 'returns', 'features'] as const;
/** The markets' prices or log returns on the study's bars, or the data set's features and label. */
export type Source = (typeof SOURCES)[number];

export const SCALINGS = ['start', 'range', 'zScore', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const ORDERINGS = ['formula', 'similarity'] as const;
export type Ordering = (typeof ORDERINGS)[number];

/** How many columns one plot can show. */
export const MOST_PLOTTED = 8;
export const MOST_LAGS = 500;
export const DEFAULT_LAGS = { autocorrelation: 20, lags: 3 };

export interface ExploredColumn {
  name: string;
  /** Its formula, or its instrument. */
  group: string;
  description: string;
}

export interface Noted {
  /** Which rows were used, and how to read the figures. */
  notes: string[];
}

/** A figure is null where the values are too few or too alike to give it. */
export type ColumnSummary = { count: number } & Record<
  'mean' | 'deviation' | 'min' | 'q1' | 'median' | 'q3' | 'max' | 'skew' | 'kurtosis',
  number | null
>;

export interface Summary extends Noted {
  columns: ({ name: string } & ColumnSummary)[];
}

export interface ScaledSeries extends Noted {
  scaling: Scaling;
  /** The highest and lowest point of each stretch of rows. */
  lines: { name: string; time: number[]; values: number[] }[];
}

export interface Autocorrelations extends Noted {
  /** `values` start at lag 1. Independent values stay within ± `band` 95% of the time. */
  columns: { name: string; count: number; band: number | null; values: (number | null)[] }[];
}

export interface LaggedCorrelations extends Noted {
  against: string;
  /** At lag k, `against` is paired with the other column k rows earlier. */
  lags: number[];
  columns: { name: string; band: number | null; values: (number | null)[] }[];
}

export interface Scatter extends Noted {
  /** `points` are a sample of the rows, the same for each column. `histogram` counts all of them. */
  columns: { name: string; min: number; max: number; points: number[]; histogram: number[] }[];
  correlations: (number | null)[][];
}

export interface ColumnCorrelations extends Noted {
  rows: number;
  /** In the order asked for. */
  columns: { name: string; group: string }[];
  strongest: { first: string; second: string; correlation: number }[];
  /** Only for a few columns. */
  matrix?: number[][];
}

/** A square of the correlation matrix. Each cell covers `step` × `step` pairs, and shows the strongest. */
export interface HeatMap {
  left: number;
  top: number;
  size: number;
  step: number;
  /** Row by row. */
  values: number[];
  /** The pair in each cell, as its row × the number of columns + its column. */
  pairs: number[];
}

/** On every row, `name` = `intercept` + Σ `factor` × term. */
export interface DependentSet {
  name: string;
  terms: { name: string; factor: number }[];
  intercept: number;
}

export interface Dependence extends Noted {
  constant: { name: string; value: number }[];
  sets: DependentSet[];
}

export const MEASURES = ['correlation', 'information', 'mic'] as const;
export type Measure = (typeof MEASURES)[number];
export type Association = Record<Measure, number>;

export interface Ranking extends Noted {
  rows: number;
  /** The strongest first. */
  columns: ({ name: string; beatsLuck: boolean } & Association)[];
  /** The most that any column reached against labels moved out of step. Null with too few rows to rank. */
  luck: Association | null;
}

export interface QueryResult {
  columns: { name: string; type: ColumnType }[];
  rows: (number | string | null)[][];
  /** Whether the query has more rows than these. */
  isCut: boolean;
}
