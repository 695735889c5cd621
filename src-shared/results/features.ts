/** Labelled events that are left out for want of a feature, by cause. */
export interface DroppedRows {
  /** A feature had too few bars behind it, or another instrument's data had not begun. */
  warmUp: number;
  /** Another instrument's data had ended. */
  ended: number;
  /** A formula had no value. */
  missing: number;
}

export interface FeaturesSummary {
  columns: string[];
  rows: number;
  dropped: DroppedRows;
}
