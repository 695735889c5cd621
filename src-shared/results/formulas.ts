export const FUNCTION_GROUPS = [
  'Trend',
  'Momentum',
  'Volatility',
  'Volume and order flow',
  'Rolling statistics',
  'Normalising',
  'Calendar',
  'Arithmetic and logic',
] as const;

export interface FunctionHelp {
  /** Such as `sma(series, length)`. An optional parameter ends in `?`, or has a default as in `width = 2`. */
  signature: string;
  /** One line. */
  help: string;
  group: (typeof FUNCTION_GROUPS)[number];
  example: string;
}

/** The words that a study's formulas may use. */
export interface FormulaVocabulary {
  functions: (FunctionHelp & { name: string })[];
  /** The target's. */
  columns: { name: string; description: string }[];
}

/** What fractional differencing by one `d` does to the training rows. */
export interface DifferencePoint {
  d: number;
  /** The ADF statistic; null where the test cannot be made, as on a constant series. */
  statistic: number | null;
  /** With the series as it was. */
  correlation: number;
}

export interface DifferenceSearch {
  /** The least that passes, or 1 if none does. */
  d: number;
  passes: boolean;
  /** A statistic below this passes, at the 5% level. */
  criticalValue: number;
  curve: DifferencePoint[];
}
