import { bytesText } from '../bytes-text';
import { countText, measureText, percentText, scoreText } from '../number-text';
import { isNetwork } from '../schema/networks';
import type { GateType } from '../schema/preprocess';
import type { GateReport } from './gates';
import type { Task } from './labels';
import type { Backend, BaselineKind, ModelResult, WindowAccount } from './models';
import type { BandScore, GainName, Interval, MetricName } from './scores';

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

export const BAND: Explanation = {
  title: 'In 90% band',
  explanation: 'The share of labels between the predicted 5% and 95% quantiles. It should be near 0.9.',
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

export interface CurveTitles {
  loss: string;
  step: string;
}

/** What the training curves of a type of model show. */
export function curveTitles(task: Task, type: string): CurveTitles {
  const { title } = METRICS[task === 'regression' ? 'mse' : 'logLoss'];
  return {
    loss: type === 'mixtureDensity' ? 'Negative log likelihood' : title,
    step: isNetwork({ type }) ? 'Epoch' : 'Step',
  };
}

const BACKENDS: Record<Backend, string> = {
  native: 'tfjs-node, the native backend',
  wasm: 'the WebAssembly backend',
};

/** What a network read, and what trained it. Nothing for any other model. */
export function networkSentences({ window, folds }: ModelResult): string[] {
  const backends = [...new Set(folds.flatMap(({ backend }) => (backend ? BACKENDS[backend] : [])))];
  return [
    ...(backends.length > 0 ? [`Trained by TensorFlow.js on ${backends.join(' and ')}.`] : []),
    ...(window ? [windowSentence(window)] : []),
  ];
}

export function scoredPart({ folds }: ModelResult): string {
  return folds.length > 1 ? `the validation rows of ${folds.length} folds` : 'the validation part';
}

export function bandSentence({ coverage, interval, width }: BandScore): string {
  const bounds = interval ? ` (${boundsText(interval, percentText)})` : '';
  return `The 90% band holds ${percentText(coverage)}${bounds} of the labels, and its mean width is ${measureText(width)}.`;
}

export function windowSentence({ steps, channels, features, heldBytes }: WindowAccount): string {
  return `Reads windows of ${steps} × ${channels.length} × ${features.length}, cut from ${bytesText(heldBytes)} of bars. Channels: ${channels.join(', ')}. Features: ${features.join(', ')}.`;
}

export const WINDOW_STEPS =
  "This model reads windows, which are standardised on its training rows. The steps below act on the study's features, so only their gates bear on it.";

export function withoutWindowSentence(rows: number): string {
  return `Rows without a full window of bars: ${countText(rows)}. No model trains or is scored on them.`;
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
