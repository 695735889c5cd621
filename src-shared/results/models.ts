import type { CurvePoint } from '../job';
import type { Micros } from '../time';

export const ROLES = ['train', 'validation', 'test'] as const;
export type Role = (typeof ROLES)[number];

/** With two classes the larger label is the positive one; with more, each score is the mean over classes. */
export interface Metrics {
  accuracy: number;
  precision: number;
  recall: number;
  f1: number;
  /** Null where the rows hold one class only. */
  auc: number | null;
  logLoss: number;
}

/** An estimate and its 95% interval, which allows for overlapping labels. */
export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

/** How a model did on rows that it never saw. */
export interface Evaluation {
  rows: number;
  metrics: Metrics;
  /** The scores of always giving the training rows' class shares, and so their majority class. */
  baseline: Metrics;
  /** Null where there are too few rows for an interval. Each is above 0 when the model is better. */
  gains: { accuracy: Interval; logLoss: Interval; direction: Interval } | null;
  verdict: 'edge' | 'no edge';
  /** The verdict's reason, in a sentence. */
  reason: string;
  /** The model's labels and any others that these rows hold, ascending. */
  classes: number[];
  /** Rows by true class, then by predicted class. */
  confusion: number[][];
}

/** The evaluation is of the validation part. */
export interface ModelResult extends Evaluation {
  type: string;
  curve: CurvePoint[];
  /** The locked test part, once the user has asked for it. */
  test?: Evaluation;
}

export interface FoldPart {
  fold: number;
  role: Role;
  rows: number;
  /** Rows taken out of this part because their labels reach into a later one. */
  purged: number;
  from: Micros;
  to: Micros;
}

export interface ModelsSummary {
  classes: number[];
  /** Parts without rows are not listed. */
  parts: FoldPart[];
  models: Record<string, ModelResult>;
  /** How often a test part of these files has been scored, this time included. */
  testLooks: number;
}
