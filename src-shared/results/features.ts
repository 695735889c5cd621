export interface FeaturesSummary {
  columns: string[];
  rows: number;
  /** Labelled events dropped because a feature had too few bars behind it, or had no value. */
  dropped: { warmUp: number; missing: number };
}
