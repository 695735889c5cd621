import { rowRange } from '#quant/row-numbers';
import { take } from '#quant/take';
import { baselineKind } from '#quant/validation/baseline';
import { foldParts, foldSpans } from '#quant/validation/fold-outline';
import { type Folds, keepRows, listedFolds, makeFolds, unlockedRows } from '#quant/validation/folds';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { type FoldsSummary, ROLES } from '#shared/results/models';
import type { LoadedStudy } from '../load-study';
import { hasWindows } from '../sequences/row-windows';
import type { Stage } from '../stage-cache';
import { LEAST_ROWS, tooFewRows } from '../training/too-few-rows';
import { barsStage } from './bars-stage';
import { type Dataset, datasetStage } from './dataset-stage';
import { labelsStage } from './labels-stage';
import { type WindowsStage, windowsStages } from './windows-stage';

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

function checkWindowsLeaveRows(all: Folds, kept: Folds, lacking: number, windows: WindowsStage[]): void {
  kept.folds.forEach(({ rows }, fold) => {
    const role = ROLES.find((own) => rows[own].length === 0 && all.folds[fold].rows[own].length > 0);
    if (!role) return;
    throw new InputError(
      `${countText(lacking)} rows have no full window of bars, which leaves none in the ${role} part${all.scored > 1 ? ` of fold ${fold}` : ''}. Use fewer steps or shorter bars, look in the sequence's formulas for missing values, or add data.`,
      windows.length === 1 ? windows[0].plan.path : 'models',
    );
  });
}

/** A row that lacks a window for any model is left out for all, so that their scores compare. No part's edge moves. */
export function foldStage(loaded: LoadedStudy): Stage<FoldResult> {
  const { services, study } = loaded;
  const rows = datasetStage(loaded);
  const windows = windowsStages(loaded);
  return services.cache.stage({
    name: 'fold',
    inputs: [rows.key, study.validation, windows.map(({ key }) => key).sort()],
    async compute(job) {
      const dataset = await rows.get(job);
      if (dataset.summary.rows < LEAST_ROWS)
        throw tooFewRows(dataset, await labelsStage(loaded).get(job), study.labels.type);
      const { task, labels } = dataset;
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const all = makeFolds(
        study.validation,
        labels,
        closeTime,
        windows.map(({ plan }) => plan.reach),
      );
      const isFull = await hasWindows(loaded, job);
      const withoutWindow = labels.time.length - rowRange(0, labels.time.length).filter(isFull).length;
      const folds = withoutWindow > 0 ? keepRows(all, isFull) : all;
      checkWindowsLeaveRows(all, folds, withoutWindow, windows);
      checkLabelsVary(loaded, dataset, folds);
      const classes = classesAmong(dataset, unlockedRows(study.validation, labels));
      const listed = listedFolds(folds);
      const summary = {
        task,
        classes,
        baseline: baselineKind(labels, folds.folds[0].rows.train, classes),
        parts: foldParts(listed, labels.time),
        spans: foldSpans(listed, labels.time),
        ...(windows.length > 0 && { withoutWindow }),
      };
      return { ...folds, summary };
    },
  });
}
