import type { Evaluation, Metrics } from './models';

export interface Explanation {
  title: string;
  /** One line. */
  explanation: string;
}

export type MetricName = keyof Metrics;
export type GainName = keyof NonNullable<Evaluation['gains']>;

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
};

export const GAINS: Record<GainName, Explanation> = {
  accuracy: { title: 'Accuracy gain', explanation: "The model's accuracy less the baseline's." },
  logLoss: { title: 'Log-loss gain', explanation: "The baseline's log loss less the model's." },
  direction: {
    title: 'Direction',
    explanation:
      "The correlation of the model's lean (its expected label) with the price move that followed.",
  },
};

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];
export const GAIN_NAMES = Object.keys(GAINS) as GainName[];

export const BASELINE: Explanation = {
  title: 'Baseline',
  explanation: "Always gives the training rows' class shares, and so predicts their most common class.",
};

export const VERDICT: Explanation = {
  title: 'Verdict',
  explanation:
    'An edge needs the 95% interval of direction above 0, and also that of the accuracy or log-loss gain.',
};
