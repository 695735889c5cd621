import { type FoldPart, type FoldSpan, ROLES } from '#shared/results/models';
import type { Fold } from './folds';
import { runsOf } from './row-runs';

function extentOf(rows: Uint32Array, time: Float64Array): Pick<FoldPart, 'rows' | 'from' | 'to'> {
  return { rows: rows.length, from: time[rows[0]], to: time[rows[rows.length - 1]] };
}

export function foldParts(folds: Fold[], time: Float64Array): FoldPart[] {
  return folds.flatMap(({ rows, purged }, fold) =>
    ROLES.filter((role) => rows[role].length > 0).map((role) => ({
      fold,
      role,
      purged: purged[role].length,
      ...extentOf(rows[role], time),
    })),
  );
}

export function foldSpans(folds: Fold[], time: Float64Array): FoldSpan[] {
  return folds.flatMap(({ rows, purged }, fold) => {
    const spansOf = (role: FoldSpan['role'], all: Uint32Array): FoldSpan[] =>
      runsOf(all).map((run) => ({ fold, role, ...extentOf(run, time) }));
    return ROLES.flatMap((role) => [...spansOf(role, rows[role]), ...spansOf('purged', purged[role])]).sort(
      (one, other) => one.from - other.from,
    );
  });
}
