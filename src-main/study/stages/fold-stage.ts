import { type Fold, makeFolds } from '#quant/validation/folds';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { classesAmong } from '../fold-rows';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { type Dataset, datasetStage } from './dataset-stage';
import { type LabelsResult, labelsStage } from './labels-stage';

const LEAST_ROWS = 20;

export interface FoldResult {
  /** The labels of the training and validation rows, ascending. The locked test part has no say. */
  classes: number[];
  fold: Fold;
}

/** Names the step that lost the most rows. */
function tooFewRows({ summary }: Dataset, { events, leftOut }: LabelsResult): InputError {
  const { warmUp, ended, missing } = summary.dropped;
  const losses: [number, string, string][] = [
    [
      LEAST_ROWS - events,
      `there are only ${events} events. Use more data, smaller bars or a lower events.threshold`,
      'events',
    ],
    [
      leftOut.pastEnd,
      `the horizon of ${countText(leftOut.pastEnd)} events passes the end of the data. Shorten labels.horizon`,
      'labels.horizon',
    ],
    [
      leftOut.noTicks,
      `${countText(leftOut.noTicks)} events have no tick within their horizon. Lengthen labels.horizon`,
      'labels.horizon',
    ],
    [
      leftOut.flat,
      `the price stayed flat after ${countText(leftOut.flat)} events. Lengthen labels.horizon`,
      'labels.horizon',
    ],
    [
      leftOut.warmUp + warmUp,
      `${countText(leftOut.warmUp + warmUp)} events fall in the warm-up. Use more data, smaller bars or shorter periods`,
      'bars',
    ],
    [
      ended,
      `${countText(ended)} events come after the end of another instrument's data. Add its later files`,
      'instruments',
    ],
    [
      missing,
      `${countText(missing)} labels lack a feature's value, as after a division by 0. Check the formulas`,
      'features.formulas',
    ],
  ];
  const [, cause, setting] = losses.reduce((worst, loss) => (loss[0] > worst[0] ? loss : worst));
  return new InputError(
    `Training needs at least ${LEAST_ROWS} rows, and there are ${summary.rows}: ${cause}.`,
    setting,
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
      return { classes: classesAmong(dataset, fold.rows.train, fold.rows.validation), fold };
    },
  });
}
