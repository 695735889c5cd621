import { countText, measureText, percentText, scoreText } from '../number-text';
import type { GateType } from '../schema/preprocess';
import type { GateReport } from './gates';
import type { Task } from './labels';
import type { BaselineKind, ModelResult } from './models';
import type { GainName, Interval, MetricName } from './scores';

export interface Explanation {
  title: string;
  /** One line. */
  explanation: string;
}

export const METRICS: Record<MetricName, Explanation> = {
  accuracy: {
    title: 'Accuracy',
    explanation: 'The share of rows whose most probable class was the true one.',
  },
  precision: {
    title: 'Precision',
    explanation: 'Of the rows predicted to be in a class, the share that were.',
  },
  recall: { title: 'Recall', explanation: 'Of the rows in a class, the share that were predicted to be.' },
  f1: { title: 'F1', explanation: 'The harmonic mean of precision and recall.' },
  auc: {
    title: 'AUC',
    explanation: 'The chance that a row in a class is ranked above a row outside it; 0.5 is a guess.',
  },
  logLoss: {
    title: 'Log loss',
    explanation: 'The mean of −ln(the probability given to the true class); lower is better.',
  },
  mse: { title: 'MSE', explanation: 'The mean squared error; lower is better.' },
  mae: { title: 'MAE', explanation: 'The mean absolute error; lower is better.' },
  r2: {
    title: 'R²',
    explanation:
      "The share of the labels' variance that is explained. For a level, even no change scores near 1.",
  },
};

export const GAINS: Record<GainName, Explanation> = {
  accuracy: { title: 'Accuracy gain', explanation: "The model's accuracy less the baseline's." },
  logLoss: { title: 'Log-loss gain', explanation: "The baseline's log loss less the model's." },
  mse: { title: 'MSE gain', explanation: "The share of the baseline's squared error that the model saves." },
  mae: { title: 'MAE gain', explanation: "The share of the baseline's absolute error that the model saves." },
  direction: {
    title: 'Direction',
    explanation:
      "The correlation of the model's lean (its expected label) with the price move that followed.",
  },
};

export const BASELINES: Record<BaselineKind, Explanation> = {
  classShares: {
    title: 'Baseline',
    explanation: "Always gives the training rows' class shares, and so predicts their most common class.",
  },
  mean: { title: 'Baseline', explanation: "Always predicts the training rows' mean label." },
  noChange: {
    title: 'Baseline',
    explanation: 'Always predicts no change: a return of 0, or the present value.',
  },
};

export const VERDICT: Explanation = {
  title: 'Verdict',
  explanation:
    'An edge needs the 95% interval of the accuracy, log-loss or MSE gain above 0, and for labels of a price move that of direction too.',
};

export const COVERAGE: Explanation = {
  title: 'Coverage',
  explanation: 'The share of rows that no gate rejected. Scores are of all rows, unless marked as trusted.',
};

export const IMPORTANCE = {
  permutation: {
    title: 'Permutation importance',
    explanation:
      "How much the held-out loss rises when a formula's columns are shuffled, with its 95% interval.",
  },
  gain: {
    title: 'Gain importance',
    explanation: "Each formula's share of what all splits gained in training.",
  },
  coefficients: {
    title: 'Standardised coefficients',
    explanation:
      "The change in the score (log odds, or the label's deviations) for one deviation of a column.",
  },
} satisfies Record<string, Explanation>;

/** The names that a set of scores or gains holds, in its order. */
export function namesIn<Name extends string>(scores: Partial<Record<Name, unknown>> | null): Name[] {
  return Object.keys(scores ?? {}) as Name[];
}

export function isInLabelUnits(name: MetricName): boolean {
  return name === 'mse' || name === 'mae';
}

export function metricText(name: MetricName, value: number | null = null): string {
  return isInLabelUnits(name) ? measureText(value) : scoreText(value);
}

export function boundsText({ low, high }: Interval, text: (value: number) => string = scoreText): string {
  return `${text(low)} to ${text(high)}`;
}

/** What the training curves show. */
export function lossTitle(task: Task): string {
  return METRICS[task === 'regression' ? 'mse' : 'logLoss'].title;
}

export function scoredPart({ folds }: ModelResult): string {
  return folds.length > 1 ? `the validation rows of ${folds.length} folds` : 'the validation part';
}

const GATE_NAMES: Record<GateType, string> = {
  dissimilarity: 'dissimilarity',
  oneClassSvm: 'one-class SVM',
  dbscan: 'DBSCAN',
};

export function gateSentence({ gate, rows, rejected, features }: GateReport): string {
  const start = `The ${GATE_NAMES[gate]} gate rejected`;
  if (rejected === 0) return `${start} no row.`;
  const causes = features.map(({ name, share }) => `${name} (${percentText(share)})`).join(', ');
  const count = rejected === rows ? `all ${countText(rows)}` : `${countText(rejected)} of ${countText(rows)}`;
  return `${start} ${count} rows. Most responsible: ${causes}.`;
}
