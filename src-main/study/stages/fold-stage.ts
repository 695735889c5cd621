import { take } from '#quant/take';
import { baselineKind } from '#quant/validation/baseline';
import { foldParts, foldSpans } from '#quant/validation/fold-outline';
import { type Folds, listedFolds, makeFolds, unlockedRows } from '#quant/validation/folds';
import { InputError } from '#shared/input-error';
import type { FoldsSummary } from '#shared/results/models';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { LEAST_ROWS, tooFewRows } from '../training/too-few-rows';
import { barsStage } from './bars-stage';
import { type Dataset, datasetStage } from './dataset-stage';
import { labelsStage } from './labels-stage';

const MOST_CLASSES = 32;

export interface FoldResult extends Folds {
  /** Its classes are those of the unlocked rows: the test part has no say. */
  summary: FoldsSummary;
}

/** The labels among some rows, ascending; none for regression. */
export function classesAmong({ task, labels }: Dataset, rows: Uint32Array): number[] {
  const classes = task === 'regression' ? [] : [...new Set(take(labels.label, rows))].sort((a, b) => a - b);
  if (classes.length <= MOST_CLASSES) return classes;
  throw new InputError(
    `The labels have ${classes.length} classes, and the limit is ${MOST_CLASSES}. Make them fewer, or learn them as numbers.`,
    'labels',
  );
}

function checkLabelsVary(
  { study }: LoadedStudy,
  { labels: { label } }: Dataset,
  { folds, scored }: Folds,
): void {
  folds.forEach(({ rows: { train } }, fold) => {
    const first = label[train[0]];
    if (train.some((row) => label[row] !== first)) return;
    const remedy =
      first === 0 && study.labels.type === 'tripleBarrier'
        ? 'Bring the barriers closer, or lengthen the horizon.'
        : 'Use more data, or other labels.';
    const where = scored > 1 ? ` of fold ${fold}` : '';
    throw new InputError(
      `Every training row${where} has the label ${first}, so there is nothing to learn. ${remedy}`,
      'labels',
    );
  });
}

export function foldStage(loaded: LoadedStudy): Stage<FoldResult> {
  const { services, study } = loaded;
  const rows = datasetStage(loaded);
  return services.cache.stage({
    name: 'fold',
    inputs: [rows.key, study.validation],
    async compute(job) {
      const dataset = await rows.get(job);
      if (dataset.summary.rows < LEAST_ROWS)
        throw tooFewRows(dataset, await labelsStage(loaded).get(job), study.labels.type);
      const { task, labels } = dataset;
      const folds = makeFolds(study.validation, labels, (await barsStage(loaded).get(job)).bars.closeTime);
      checkLabelsVary(loaded, dataset, folds);
      const classes = classesAmong(dataset, unlockedRows(study.validation, labels));
      const listed = listedFolds(folds);
      const summary = {
        task,
        classes,
        baseline: baselineKind(labels, folds.folds[0].rows.train, classes),
        parts: foldParts(listed, labels.time),
        spans: foldSpans(listed, labels.time),
      };
      return { ...folds, summary };
    },
  });
}
