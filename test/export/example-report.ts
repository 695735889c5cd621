import { studySchema } from '#shared/schema/study';
import { DAY, HOUR } from '#shared/time';

const START = Date.UTC(2024, 0, 1) * 1000;

function evaluation(verdict, shift) {
  const interval = (estimate, margin) => ({ estimate, low: estimate - margin, high: estimate + margin });
  return {
    task: 'classification',
    rows: 1790,
    coverage: 1,
    gates: [],
    intervals: { accuracy: interval(0.4612, 0.03) },
    metrics: { accuracy: 0.4612, precision: 0.45, recall: 0.44, f1: 0.43, auc: 0.61, logLoss: 1.04 },
    baseline: { accuracy: 0.4049, precision: 0.135, recall: 0.333, f1: 0.19, auc: null, logLoss: 1.09 },
    gains: {
      accuracy: interval(0.056, 0.06),
      logLoss: interval(0.05, 0.02),
      direction: interval(shift, 0.07),
    },
    verdict,
    reason: `The reason for ${verdict}.`,
    classes: [-1, 0, 1],
    confusion: [
      [210, 230, 90],
      [150, 430, 145],
      [100, 250, 185],
    ],
    perClass: [-1, 0, 1].map((label) => ({
      label,
      rows: 600,
      precision: 0.45,
      recall: 0.44,
      f1: 0.43,
      auc: 0.61,
      averagePrecision: 0.4,
      curve: [0.5, 1].map((recall) => ({ falseRate: recall ** 2, recall, precision: 0.4 })),
      calibration: [0.2, 0.5].map((share) => ({ probability: share, share, rows: 895 })),
    })),
  };
}

/** A report that ends at the bars, with `text` wherever the user's words can appear. */
export function barsReport(text) {
  const study = studySchema.parse({
    format: 1,
    instruments: { btc: { files: [text] } },
    bars: { type: 'dollar', perDay: 50 },
  });
  return {
    format: 1,
    version: '0.1.0',
    study: { ...study, target: text },
    simulated: false,
    warnings: [text],
    stages: [
      { stage: 'import', rowsIn: 1_887_460, rowsOut: 1_887_260 },
      { stage: 'bars', rowsIn: 1_887_260, rowsOut: 36_000 },
    ],
    data: {
      kind: 'trades',
      first: '2024-01-01T00:00:00.000Z',
      last: '2024-04-10T00:00:00.000Z',
      offMarket: 200,
      files: [{ name: text, rows: 1_887_460, rejected: 0 }],
    },
    bars: { count: 36_000, ticksBefore: 0, ticksAfter: 31 },
  };
}

export function fullReport(text) {
  const curve = Array.from({ length: 100 }, (_, step) => ({
    fold: 0,
    step,
    train: 1 + 0.09 * 0.97 ** step,
    validation: 1.04 + 0.05 * 0.95 ** step,
  }));
  const fitting = {
    gates: [{ gate: 'dbscan', step: 0, rows: 1790, rejected: 9, features: [{ name: text, share: 1 }] }],
    folds: [
      {
        fold: 0,
        preprocess: [{ summary: text }],
        tuning: { score: 'logLoss', best: 0, trials: [{ values: { l2: 10 }, score: 1.05 }] },
      },
    ],
    importance: {
      permutation: [{ name: text, estimate: 0.02, low: 0.01, high: 0.03 }],
      gain: [{ name: text, share: 1 }],
      coefficients: { labels: [-1, 0, 1], columns: [{ name: text, values: [-0.2, 0, 0.2] }] },
    },
  };
  return {
    ...barsReport(text),
    simulated: true,
    labels: {
      type: 'tripleBarrier',
      task: 'classification',
      count: 9000,
      outcomes: { profit: 2700, stop: 2700, timeout: 3600 },
      medianHolding: HOUR,
      manual: { applied: 3, unmatched: 1, changed: 2, added: 0, excluded: 1, annotated: 0 },
      leftOut: { warmUp: 20, pastEnd: 4, noTicks: 0, flat: 0, noSide: 0, missing: 0 },
      classes: [
        { label: -1, count: 2700 },
        { label: 0, count: 3600 },
        { label: 1, count: 2700 },
      ],
    },
    classes: [-1, 0, 1],
    baseline: 'classShares',
    spans: [
      ['train', 5388, 0, 58],
      ['purged', 12, 58, 60],
      ['validation', 1790, 60, 80],
      ['test', 1800, 80, 100],
    ].map(([role, rows, from, to]) => ({
      fold: 0,
      role,
      rows,
      from: START + from * DAY,
      to: START + to * DAY,
    })),
    models: {
      boost: { ...evaluation('edge', 0.12), ...fitting, type: 'gradientBoosting', curve },
      [text]: {
        ...evaluation('no edge', 0.02),
        ...fitting,
        type: 'logistic',
        curve: [],
        test: { ...evaluation('no edge', 0), gains: null },
      },
    },
    testLooks: 2,
  };
}
