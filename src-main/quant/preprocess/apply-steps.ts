import type { GateReport } from '#shared/results/gates';
import { scratchArena } from '../kernels/arena';
import { placed, Team } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import type { FittedPreprocess, FittedStep } from './fitted';
import { judgeRows } from './gates/judge-rows';
import { responsibleFeatures } from './gates/responsible-features';
import { project } from './projection';
import { scaleInPlace } from './scaling';

/** Bounds the scratch memory, which never shrinks. */
const CELLS_AT_ONCE = 4_000_000;

export interface PreprocessedRows {
  features: FeatureColumns;
  /** 1 for a row that every gate accepts. */
  trusted: Uint8Array;
  gates: GateReport[];
}

/** The features lie in the team's arena, and may be overwritten. */
export function applyStep(team: Team, step: FittedStep, features: FeatureColumns): FeatureColumns {
  switch (step.type) {
    case 'keep':
      return step.columns.map((column) => features[column]);
    case 'scale':
      scaleInPlace(team, step, features);
      return features;
    case 'project':
      return project(team, step, features);
    case 'gate':
      return features;
  }
}

export function applySteps(team: Team, fitted: FittedPreprocess, features: FeatureColumns): PreprocessedRows {
  const trusted = new Uint8Array(features[0].length).fill(1);
  const gates: GateReport[] = [];
  fitted.steps.forEach((step, place) => {
    features = applyStep(team, step, features);
    if (step.type !== 'gate') return;
    const { rejected, timesLimit, differences } = judgeRows(team, step, features);
    for (const row of rejected) trusted[row] = 0;
    gates.push({
      gate: step.gate,
      step: place - 1,
      rows: trusted.length,
      rejected: rejected.length,
      timesLimit,
      features: responsibleFeatures(fitted, place, differences),
    });
  });
  return { features, trusted, gates };
}

/** The columns that come out, with no gate asked. Columns that no step changes are not copied. */
export function transformFeatures(fitted: FittedPreprocess, features: FeatureColumns): FeatureColumns {
  const { steps, sources } = fitted;
  if (steps.every(({ type }) => type === 'keep' || type === 'gate')) {
    return sources.flatMap((source) => (source === null ? [] : [features[source]]));
  }
  const rows = features[0].length;
  const output = sources.map(() => new Float32Array(rows));
  const team = new Team(scratchArena());
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / features.length);
  for (let first = 0; first < rows; first += rowsAtOnce) {
    team.borrowing(() => {
      const part = features.map((values) => placed(team.arena, values.subarray(first, first + rowsAtOnce)));
      steps
        .reduce((columns, step) => applyStep(team, step, columns), part)
        .forEach((values, column) => output[column].set(values, first));
    });
  }
  return output;
}
