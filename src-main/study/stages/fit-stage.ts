import { type Model, traitsOf } from '#quant/models/models';
import { trialsOf } from '#quant/validation/search';
import type { CurvePoint } from '#shared/job';
import type { FitAccount } from '#shared/results/models';
import { fitModel } from '../fit-model';
import type { LoadedStudy } from '../load-study';
import { backendStage } from '../networks/backend-stage';
import type { StepLosses } from '../pool/fit-tasks';
import type { Stage } from '../stage-cache';
import { type PreparedRows, prepareRows, trainingInputs } from '../training/prepare-rows';
import { tune } from '../training/tune';

const MOST_DROPPED_NAMED = 50;

/** All that one fold learned for one model. */
export interface FoldFit extends Pick<PreparedRows, 'fittedOn' | 'preprocess'> {
  model: Model;
  targetWindow?: number;
  account: FitAccount;
  curve: CurvePoint[];
  /** The learner's outputs for the fold's validation rows, if it watched every one of them. */
  watched?: Float64Array;
}

function accountOf({ train, shiftedRows, preprocess }: PreparedRows): FitAccount {
  return {
    trainRows: train.targets.length,
    shiftedRows,
    preprocess: preprocess
      .flatMap(({ accounts }, place) => (place === 0 ? accounts : accounts.slice(-1)))
      .map((step) => ({ ...step, droppedColumns: step.droppedColumns.slice(0, MOST_DROPPED_NAMED) })),
  };
}

/** Neither tuning nor early stopping sees the fold's validation rows, so their score stays out of sample. */
export function fitStage(loaded: LoadedStudy, name: string, fold: number): Stage<FoldFit> {
  const { services, study } = loaded;
  const settings = study.models[name];
  const { targetWindow } = settings;
  const path = `models.${name}`;
  const named = (points: StepLosses[]): CurvePoint[] =>
    points.map((point) => ({ model: name, fold, ...point }));
  return backendStage(services, settings, {
    name: `fit ${name}`,
    inputs: [...trainingInputs(loaded), fold, settings],
    alwaysStore: true,
    compute: (job) =>
      services.foldTurns(async () => {
        job.signal.throwIfAborted();
        const request = { fold, targetWindow, name, needsScaling: traitsOf(settings.type).needsScaling };
        const candidates = settings.tune ? trialsOf(settings, settings.tune, study.seed, `${path}.tune`) : [];
        let fits = 0;
        const report = (doing: string, fraction: number, curve?: CurvePoint[]): void =>
          job.report({
            stage: 'models',
            doing: `${doing} ${name}`,
            fraction: (fits + fraction) / (candidates.length + 1),
            curve,
          });
        const tuning =
          settings.tune &&
          (await tune(
            loaded,
            settings,
            candidates,
            await prepareRows(loaded, { ...request, inner: 'tune' }, job),
            job,
            () => {
              fits++;
              report('Tuning', 0);
            },
          ));

        const stopsEarly = 'earlyStopping' in settings && Boolean(settings.earlyStopping);
        const rows = await prepareRows(
          loaded,
          stopsEarly ? { ...request, inner: 'earlyStopping' } : request,
          job,
        );
        const { fittedOn, preprocess, classCount, train, validation } = rows;
        const chosen = { ...settings, ...tuning?.trials[tuning.best].values };
        const { model, curve, outputs, backend } = await fitModel(
          services.pool,
          { settings: chosen, classCount, train, validation, seed: study.seed },
          { signal: job.signal, onSteps: (points, fraction) => report('Training', fraction, named(points)) },
        );
        return {
          fittedOn,
          preprocess,
          model,
          targetWindow,
          account: { ...accountOf(rows), ...(tuning && { tuning }), ...(backend && { backend }) },
          curve: named(curve),
          watched: stopsEarly || targetWindow !== undefined ? undefined : outputs,
        };
      }),
  });
}
