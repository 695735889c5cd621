import type { Micros } from '../time';

/** With two classes the larger label is the positive one; with more, each score is the mean over classes. */
export type MetricName =
  'accuracy' | 'precision' | 'recall' | 'f1' | 'auc' | 'logLoss' | 'mse' | 'mae' | 'r2';

/** Those of the task. Null where the rows cannot give one, as with the AUC of a single class. */
export type Metrics = Partial<Record<MetricName, number | null>>;

/** An estimate and its 95% interval, which allows for overlapping labels. */
export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

export type GainName = 'accuracy' | 'logLoss' | 'mse' | 'mae' | 'direction';

/** Those of the task, each above 0 when the model is better. `direction` is for labels that follow a price move. */
export type Gains = Partial<Record<GainName, Interval>>;

/** Of a model that predicts a distribution: the band from its 5% to its 95% quantile. */
export interface BandScore {
  /** The share of the labels that fell inside. It should be near 0.9. */
  coverage: number;
  /** Of `coverage`, if there are enough rows. */
  interval?: Interval;
  /** The mean, in the label's unit. */
  width: number;
}

/** How a model did on rows that it never saw, beside the baseline. */
export interface Scores {
  /** A row that several folds hold out counts once here, and each of its predictions in the scores. */
  rows: number;
  metrics: Metrics;
  /** Of `metrics`. Those that there are too few rows for are missing. */
  intervals: Partial<Record<MetricName, Interval>>;
  baseline: Metrics;
  band?: BandScore;
  /** Null where there are too few rows for an interval. */
  gains: Gains | null;
  verdict: 'edge' | 'no edge';
  /** The verdict's reason, in a sentence. */
  reason: string;
}

/** One class against the rest. The curves are thinned to what a plot can show, and empty without both kinds of row. */
export interface ClassDetail {
  label: number;
  rows: number;
  precision: number;
  recall: number;
  f1: number;
  auc: number | null;
  averagePrecision: number | null;
  /** As the probability that is asked for falls. ROC is `recall` by `falseRate`. */
  curve: { falseRate: number; recall: number; precision: number }[];
  /** Rows in tenths by their probability: its mean, and the share that were in the class. */
  calibration: { probability: number; share: number; rows: number }[];
}

export interface ClassEvaluation extends Scores {
  task: 'classification';
  /** The model's labels and any others that these rows hold, ascending. */
  classes: number[];
  /** Rows by true class, then by predicted class. */
  confusion: number[][];
  perClass: ClassDetail[];
}

/** A residual is the label less the prediction. */
export interface Residuals {
  /** Of evenly spaced rows. */
  sample: { time: Micros; label: number; prediction: number }[];
  /** Of all rows. The outermost bins also count those beyond them. */
  histogram: { from: number; to: number; rows: number }[];
}

export interface NumberEvaluation extends Scores {
  task: 'regression';
  residuals: Residuals;
}

export type Evaluation = (ClassEvaluation | NumberEvaluation) & {
  /** The share of rows that no gate rejected. Every other score is of all rows. */
  coverage: number;
  /** Of those rows alone, if a gate rejected some but not all. */
  trusted?: Scores;
};
