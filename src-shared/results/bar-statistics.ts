/** Some columns of bars, side by side. */
export interface ColumnProfile {
  /** As formulas name them. */
  names: string[];
  /** Across the bars, dividing by n − 1. */
  deviations: number[];
  /** Pearson's, for each pair; 0 where a column is constant. */
  correlations: number[][];
  /** The mean size of the correlations between different columns. */
  meanCorrelation: number;
}

/** The prices inside bars as they are, and as log ratios to each bar's mean. */
export interface BarStatisticsProfile {
  series: 'price' | 'bid' | 'ask';
  /** Those that have every column. */
  bars: number;
  before: ColumnProfile;
  after: ColumnProfile;
}
