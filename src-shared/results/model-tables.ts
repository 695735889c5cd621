import { COVERAGE, type Explanation, IMPORTANCE, METRICS, isInLabelUnits, namesIn } from './explanations';
import type { FoldScore, Importance, ModelResult } from './models';
import type { ClassEvaluation, MetricName, Metrics } from './scores';

/** A `score` has no unit and three decimals; a `measure` may be of any size. */
export type FigureType = 'text' | 'integer' | 'number' | 'score' | 'measure';

/** A small table that the window and the report both show. */
export interface FigureTable {
  columns: (Explanation & { type: FigureType })[];
  rows: (string | number | null)[][];
}

type Head = FigureTable['columns'][number];

const head = (title: string, type: FigureType, explanation: string): Head => ({ title, type, explanation });
const metricHead = (name: MetricName): Head => ({
  ...METRICS[name],
  type: isInLabelUnits(name) ? 'measure' : 'score',
});
const valuesOf = (metrics: Metrics): (number | null)[] => Object.values(metrics);
const optional = <Value>(isShown: boolean, value: Value): Value[] => (isShown ? [value] : []);
const FOLD = head('Fold', 'integer', "The fold's number, from 0.");

export function classTable({ perClass }: ClassEvaluation): FigureTable {
  const names = ['precision', 'recall', 'f1', 'auc'] as const;
  return {
    columns: [
      head('Label', 'integer', 'Each class is scored against all the rest.'),
      head('Rows', 'integer', 'The predictions whose true label it was.'),
      ...names.map(metricHead),
      head(
        'AP',
        'score',
        "Average precision, the area under the precision-recall curve. A guess scores the class's share.",
      ),
    ],
    rows: perClass.map((own) => [
      own.label,
      own.rows,
      ...names.map((name) => own[name]),
      own.averagePrecision,
    ]),
  };
}

export function foldTable({ folds, metrics, gates }: ModelResult): FigureTable {
  const names = namesIn(metrics);
  const hasShifted = folds.some(({ shiftedRows }) => shiftedRows > 0);
  return {
    columns: [
      FOLD,
      head('Trained on', 'integer', 'The rows that the learner saw.'),
      ...optional(hasShifted, head('Shifted', 'integer', 'The training rows that came from shifted bars.')),
      head('Scored on', 'integer', "The fold's validation rows."),
      ...names.map(metricHead),
      {
        ...metricHead(names[0]),
        title: `${METRICS[names[0]].title} of baseline`,
        explanation: `The baseline's ${METRICS[names[0]].title} in this fold.`,
      },
      ...optional<Head>(gates.length > 0, { ...COVERAGE, type: 'score' }),
    ],
    rows: folds.map((own) => [
      own.fold,
      own.trainRows,
      ...optional(hasShifted, own.shiftedRows),
      own.rows,
      ...valuesOf(own.metrics),
      own.baseline[names[0]] ?? null,
      ...optional(gates.length > 0, own.coverage),
    ]),
  };
}

export function pathTable(paths: Metrics[]): FigureTable {
  return {
    columns: [
      head('Path', 'integer', 'Each path predicts every row once.'),
      ...namesIn(paths[0]).map(metricHead),
    ],
    rows: paths.map((metrics, path) => [path, ...valuesOf(metrics)]),
  };
}

/** With one fold every trial, and with several the one that each chose. Null for a model that is not tuned. */
export function tuningTable(folds: FoldScore[]): FigureTable | null {
  const first = folds[0].tuning;
  if (!first) return null;
  const settings = Object.entries(first.trials[0].values).map(([name, value]) =>
    head(name, typeof value === 'number' ? 'number' : 'text', 'A setting that was tuned.'),
  );
  const score = {
    ...metricHead(first.score),
    explanation: "On the last quarter of the fold's training rows.",
  };
  return {
    columns: [
      FOLD,
      ...settings,
      score,
      head('Chosen', 'text', 'The settings that the fold then trained with.'),
    ],
    rows: folds.flatMap(({ fold, tuning = first }) =>
      tuning.trials.flatMap((trial, place) => {
        const isBest = place === tuning.best;
        const values = Object.values(trial.values).map((value) =>
          typeof value === 'number' ? value : String(value),
        );
        return isBest || folds.length === 1 ? [[fold, ...values, trial.score, isBest ? '✓' : '']] : [];
      }),
    ),
  };
}

/** Every formula, where the plots show only the first. */
export function formulaTable({ permutation, gain }: Importance): FigureTable {
  const shares = new Map(gain?.map(({ name, share }) => [name, share]));
  return {
    columns: [
      head('Formula', 'text', 'All its columns count together.'),
      head('Rise in loss', 'measure', IMPORTANCE.permutation.explanation),
      ...['Low', 'High'].map((end) => head(end, 'measure', 'An end of its 95% interval.')),
      ...optional(gain !== undefined, head('Share of gain', 'score', IMPORTANCE.gain.explanation)),
    ],
    rows: permutation.map(({ name, estimate, low = null, high = null }) => [
      name,
      estimate,
      low,
      high,
      ...optional(gain !== undefined, shares.get(name) ?? null),
    ]),
  };
}

export function coefficientTable({ coefficients }: Importance): FigureTable | null {
  if (!coefficients) return null;
  const titles =
    coefficients.labels.length > 0 ? coefficients.labels.map((label) => `Label ${label}`) : ['Coefficient'];
  return {
    columns: [
      head('Column', 'text', 'As the learner sees it, after preprocessing.'),
      ...titles.map((title) => head(title, 'measure', IMPORTANCE.coefficients.explanation)),
    ],
    rows: coefficients.columns.map(({ name, values }) => [name, ...values]),
  };
}
