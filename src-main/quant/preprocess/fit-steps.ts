import { InputError } from '#shared/input-error';
import { countText, percentText } from '#shared/number-text';
import type { StepAccount } from '#shared/results/preprocess';
import type { Team } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import { rowRange } from '../row-numbers';
import { take } from '../take';
import { applyStep } from './apply-steps';
import { isScaled, type FittedPreprocess, type FittedStep, type PreprocessRequest } from './fitted';
import { fitGate } from './gates/fit-gate';
import { fitPca } from './pca';
import { fitScaling } from './scaling';
import { constantColumns, repeatedColumns, weakColumns, type Reasons } from './selection';

export interface PreprocessFit {
  fitted: FittedPreprocess;
  /** Of the kept rows, transformed. */
  features: FeatureColumns;
  /** The training rows that no gate dropped. */
  kept: Uint32Array;
}

const SCALED_TO = {
  minMax: 'to [−1, 1]',
  standard: 'by mean and deviation',
  robust: 'by median and interquartile range',
};

const columnsText = (count: number): string => `${countText(count)} ${count === 1 ? 'column' : 'columns'}`;

type Outcome = Pick<StepAccount, 'step' | 'summary'> &
  Partial<StepAccount> &
  Partial<Pick<FittedPreprocess, 'names' | 'sources'>>;

function extended(fitted: FittedPreprocess, step: FittedStep, outcome: Outcome): FittedPreprocess {
  const { names = fitted.names, sources = fitted.sources, ...told } = outcome;
  const account = {
    columnsIn: fitted.names.length,
    columnsOut: names.length,
    droppedColumns: [],
    droppedRows: 0,
    ...told,
  };
  return {
    ...fitted,
    names,
    sources,
    steps: [...fitted.steps, step],
    accounts: [...fitted.accounts, account],
  };
}

function without(
  { fitted, features, kept }: PreprocessFit,
  step: StepAccount['step'],
  reasons: Reasons,
): PreprocessFit {
  const stays = (_: unknown, column: number): boolean => reasons[column] === null;
  const columns = [...reasons.keys()].filter(stays);
  return {
    fitted: extended(
      fitted,
      { type: 'keep', columns },
      {
        step,
        names: fitted.names.filter(stays),
        sources: fitted.sources.filter(stays),
        droppedColumns: reasons.flatMap((why, column) =>
          why === null ? [] : { name: fitted.names[column], why },
        ),
        summary: `Kept ${countText(columns.length)} of ${columnsText(reasons.length)}.`,
      },
    ),
    features: features.filter(stays),
    kept,
  };
}

/** What every fit starts with. It copies no column. */
export function dropConstantColumns({ names, features }: PreprocessRequest): PreprocessFit {
  const reasons = constantColumns(features);
  if (!reasons.includes(null)) {
    throw new InputError(
      'Every feature is constant over the training rows. Add one that varies.',
      'features',
    );
  }
  const fitted = { inputNames: names, names, sources: [...names.keys()], steps: [], accounts: [] };
  const kept = rowRange(0, features[0].length);
  return without({ fitted, features, kept }, 'dropConstant', reasons);
}

export type StepsRequest = Omit<PreprocessRequest, 'names' | 'features'>;

function withRows({ fitted, features, kept }: PreprocessFit, rows: Uint32Array): PreprocessFit {
  if (rows.length === kept.length) return { fitted, features, kept };
  for (const values of features) values.set(take(values, rows));
  return {
    fitted,
    features: features.map((values) => values.subarray(0, rows.length)),
    kept: take(kept, rows),
  };
}

function fitStep(team: Team, fit: PreprocessFit, place: number, request: StepsRequest): PreprocessFit {
  const { fitted, features, kept } = fit;
  const { steps, classCount, seed } = request;
  const settings = steps[place];
  const scaled = isScaled(steps.slice(0, place));
  const followedBy = (step: FittedStep, outcome: Omit<Outcome, 'step'>): PreprocessFit => ({
    fitted: extended(fitted, step, { step: settings.type, ...outcome }),
    features: applyStep(team, step, features),
    kept,
  });
  switch (settings.type) {
    case 'minMax':
    case 'standard':
    case 'robust':
      return followedBy(
        { type: 'scale', ...fitScaling(team, settings.type, features) },
        { summary: `Scaled ${columnsText(features.length)} ${SCALED_TO[settings.type]}.` },
      );
    case 'selectBest': {
      const labels = {
        targets: take(request.targets, kept),
        weights: take(request.weights, kept),
        classCount,
      };
      return without(fit, settings.type, weakColumns(team, settings, { features, ...labels }));
    }
    case 'pruneCorrelated':
      return without(fit, settings.type, repeatedColumns(team, settings.threshold, features, fitted.names));
    case 'pca': {
      const { varianceKept, ...projection } = fitPca(team, settings, features, scaled);
      const names = projection.components.map((_, component) => `pc${component + 1}`);
      const summary = `Turned ${columnsText(features.length)} into ${countText(names.length)}, with ${percentText(varianceKept)} of the variance.`;
      return followedBy(
        { type: 'project', ...projection },
        { names, sources: names.map(() => null), summary },
      );
    }
    default: {
      const path = `preprocess.${place}`;
      const {
        gate,
        kept: rows,
        summary,
      } = fitGate(team, settings, { features, isScaled: scaled, seed, path });
      return withRows(
        followedBy({ type: 'gate', ...gate }, { summary, droppedRows: kept.length - rows.length }),
        rows,
      );
    }
  }
}

/** Carries on from `start`, whose features lie in the team's arena and are overwritten. */
export function fitSteps(team: Team, start: PreprocessFit, request: StepsRequest): PreprocessFit {
  return request.steps.reduce((fit, _, place) => fitStep(team, fit, place, request), start);
}
