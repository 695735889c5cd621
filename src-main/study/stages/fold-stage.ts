import { type Fold, makeFolds } from '#quant/validation/folds';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { type Dataset, datasetStage } from './dataset-stage';
import { type LabelsResult, labelsStage } from './labels-stage';

const LEAST_ROWS = 20;

export interface FoldResult {
  /** The labels that occur, ascending. */
  classes: number[];
  fold: Fold;
}

function tooFewRows({ summary }: Dataset, { events, labels }: LabelsResult): InputError {
  const { warmUp, missing } = summary.dropped;
  const count = `Training needs at least ${LEAST_ROWS} rows, and there are ${summary.rows}`;
  if (missing > summary.rows) {
    const cause = `${countText(missing)} labels lack a feature's value, as after a division by 0`;
    return new InputError(`${count}: ${cause}. Check the formulas.`, 'features.formulas');
  }
  const cause = `of ${countText(events)} events, ${countText(labels.bar.length)} got a label and ${countText(warmUp)} of those fell in the features' warm-up`;
  return new InputError(
    `${count}: ${cause}. Use more data, smaller bars, more events or shorter periods.`,
    'bars',
  );
}

export function foldStage(loaded: LoadedStudy): Stage<FoldResult> {
  const { services, study } = loaded;
  const rows = datasetStage(loaded);
  return services.cache.stage({
    name: 'fold',
    inputs: [rows.key, study.validation],
    async compute(job) {
      const dataset = await rows.get(job);
      if (dataset.summary.rows < LEAST_ROWS) throw tooFewRows(dataset, await labelsStage(loaded).get(job));
      const { label } = dataset.labels;
      const [fold] = makeFolds(study.validation, dataset.labels);
      const first = label[fold.rows.train[0]];
      if (fold.rows.train.every((row) => label[row] === first)) {
        const remedy =
          first === 0
            ? 'Bring the barriers closer, or lengthen the horizon.'
            : 'Use more data, or other barriers.';
        throw new InputError(
          `Every training row has the label ${first}, so there is nothing to learn. ${remedy}`,
          'labels',
        );
      }
      return { classes: [...new Set(label)].sort((a, b) => a - b), fold };
    },
  });
}
