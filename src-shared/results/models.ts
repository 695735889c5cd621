import type { CurvePoint } from '../job';
import type { Micros } from '../time';
import type { GateReport } from './gates';
import type { Task } from './labels';
import type { StepAccount } from './preprocess';
import type { Evaluation, Interval, Metrics } from './scores';

export const ROLES = ['train', 'validation', 'test'] as const;
export type Role = (typeof ROLES)[number];

export type TunedValues = Record<string, number | string | boolean | number[]>;

/** What TensorFlow.js trained a network on: tfjs-node, or WebAssembly. */
export type Backend = 'native' | 'wasm';

export interface Tuning {
  score: 'logLoss' | 'mse' | 'accuracy' | 'f1' | 'auc';
  /** Each is scored on the end of the fold's training rows. */
  trials: { values: TunedValues; score: number | null }[];
  /** A place in `trials`. */
  best: number;
}

/** How one model was fitted in one fold. */
export interface FitAccount {
  /** Those that the learner saw: with the shifted ones, and without those dropped by a gate or held back to stop early. */
  trainRows: number;
  shiftedRows: number;
  preprocess: StepAccount[];
  tuning?: Tuning;
  /** Of a network. */
  backend?: Backend;
}

export interface FoldScore extends FitAccount {
  fold: number;
  rows: number;
  metrics: Metrics;
  baseline: Metrics;
  coverage: number;
}

/** Each list has the most important first, and is a mean over the folds. */
export interface Importance {
  /** By formula: the rise in held-out loss when its columns are shuffled together. Too few rows give no bounds. */
  permutation: ({ name: string; estimate: number } & Partial<Interval>)[];
  /** Of trees, by formula (or component, after PCA): the share of what all splits gained. */
  gain?: { name: string; share: number }[];
  /** Of linear models, by column: the change in each score for one standard deviation of the column. */
  coefficients?: {
    /** The class whose log odds each score is; none for numbers. */
    labels: number[];
    columns: { name: string; values: number[] }[];
  };
}

/** The tensor that a sequence model reads for each row. */
export interface WindowAccount {
  steps: number;
  channels: string[];
  features: string[];
  /** Of the bars that the windows are cut from. */
  heldBytes: number;
}

/** What one layer of a network gives for a row. */
export interface LayerOutline {
  kind: 'dense' | 'convolution' | 'lstm' | 'pooling';
  steps: number;
  width: number;
  weights: number;
}

/** A network's shapes, before any training. Its last layer is the output. */
export interface NetworkOutline {
  input: { steps: number; width: number };
  /** Of one that reads windows. */
  channels?: string[];
  formulas?: Record<string, string>;
  layers: LayerOutline[];
}

/** The evaluation is of the validation rows of all folds together. */
export type ModelResult = Evaluation & {
  type: string;
  window?: WindowAccount;
  curve: CurvePoint[];
  folds: FoldScore[];
  /** Of combinatorial folds: each path predicts every row once. */
  paths?: Metrics[];
  /** Of the validation rows. */
  gates: GateReport[];
  importance: Importance;
  /** The locked test part, once the user has asked for it. */
  test?: Evaluation & { gates: GateReport[] };
};

export interface FoldPart {
  fold: number;
  role: Role;
  rows: number;
  /** Rows taken out of this part because their labels reach into another, or start in its embargo. */
  purged: number;
  from: Micros;
  to: Micros;
}

/** A run of rows that one fold treats alike. */
export interface FoldSpan {
  fold: number;
  role: Role | 'purged';
  rows: number;
  from: Micros;
  to: Micros;
}

/** What every model is compared with: the training rows' class shares, their mean label, or no change. */
export type BaselineKind = 'classShares' | 'mean' | 'noChange';

export interface FoldsSummary {
  task: Task;
  /** None for regression. */
  classes: number[];
  baseline: BaselineKind;
  /** Parts without rows are not listed. */
  parts: FoldPart[];
  spans: FoldSpan[];
  /** With a sequence model: the rows that lack a full window of bars, which no model of the study uses. */
  withoutWindow?: number;
}

export interface ModelsSummary extends FoldsSummary {
  models: Record<string, ModelResult>;
  /** How often a test part of these files has been scored, this time included. */
  testLooks: number;
}
