import type { GateType } from '../schema/preprocess';

/** What one gate made of some rows. */
export interface GateReport {
  gate: GateType;
  /** Its place in the study's `preprocess` list. */
  step: number;
  rows: number;
  rejected: number;
  /** The rejected rows' mean distance over the largest that is accepted. Null if there is no such figure. */
  timesLimit: number | null;
  /** The features most responsible, each with its share of the rejected rows' distance from the training rows. */
  features: { name: string; share: number }[];
}
