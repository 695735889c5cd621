import type { Model } from '#quant/models/models';
import type { ModelResult } from '#shared/results/models';
import { fitModel } from '../fit-model';
import { labelledRows, scoreRows } from '../fold-rows';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { datasetStage } from './dataset-stage';
import { foldStage } from './fold-stage';

export interface TrainedModel {
  model: Model;
  /** Of the validation rows, a row at a time. */
  probabilities: Float64Array;
  result: ModelResult;
}

export function modelStage(loaded: LoadedStudy, name: string): Stage<TrainedModel> {
  const { services, study } = loaded;
  const settings = study.models[name];
  const split = foldStage(loaded);
  return services.cache.stage({
    name: `model ${name}`,
    inputs: [split.key, settings, study.seed],
    alwaysStore: true,
    async compute(job) {
      const folded = await split.get(job);
      const dataset = await datasetStage(loaded).get(job);
      const { classes, fold } = folded;
      const named = <Point>(points: Point[]): (Point & { model: string })[] =>
        points.map((point) => ({ model: name, ...point }));
      const {
        model,
        curve,
        outputs: probabilities,
      } = await fitModel(
        services.pool,
        {
          settings,
          classCount: classes.length,
          train: labelledRows(dataset, fold.rows.train, classes),
          validation: labelledRows(dataset, fold.rows.validation, classes),
          seed: study.seed,
        },
        {
          signal: job.signal,
          onSteps: (points, fraction) =>
            job.report({ stage: 'models', doing: `Training ${name}`, fraction, curve: named(points) }),
        },
      );
      const evaluation = scoreRows(dataset, folded, fold.rows.validation, probabilities);
      return { model, probabilities, result: { type: settings.type, ...evaluation, curve: named(curve) } };
    },
  });
}
