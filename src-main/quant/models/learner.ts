/** Features by column, all of one length and all finite. They are float32, as an exported model receives them. */
export type FeatureColumns = Float32Array[];

export interface LabelledRows {
  features: FeatureColumns;
  /** Each row's class, as an index from 0. */
  classes: Uint8Array;
  /** Each row's sample weight. Their mean is 1. */
  weights: Float64Array;
}
