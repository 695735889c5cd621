import { PANEL_ROWS, rowStart } from '../../kernels/matrix';
import { placed, type Team } from '../../kernels/team';
import type { FeatureColumns } from '../../models/learner';
import { evenSample, rowRange } from '../../row-numbers';
import { mean } from '../../statistics/mean';
import { take } from '../../take';
import { placedScaling } from '../scaling';
import { rowsBeyond } from './fourier-features';
import type { Gate } from './gate';
import { findNeighbours } from './neighbours';

const EXPLAINED_ROWS = 256;

export interface Judgement {
  rejected: Uint32Array;
  timesLimit: number | null;
  /** For a sample of the rejected rows, how each differs from the nearest reference row, in the gate's scale. */
  differences: Float64Array[];
}

export function judgeRows(team: Team, gate: Gate, features: FeatureColumns): Judgement {
  const { limit, centres, scales } = gate;
  const { cells, depth } = gate.reference;
  const differencesOf = (rows: Uint32Array, nearest: Uint32Array): Float64Array[] =>
    Array.from(rows, (row, place) => {
      const start = rowStart(nearest[place], depth);
      return centres.map(
        (centre, k) => (features[k][row] - centre) * scales[k] - cells[start + PANEL_ROWS * k],
      );
    });

  return team.borrowing(() => {
    const rows = rowRange(0, features[0].length);
    const space = { ...placedScaling(team, gate), features };
    const search = { space, reference: { ...gate.reference, cells: placed(team.arena, cells) }, rank: 1 };
    if ('offset' in limit) {
      const rejected = rowsBeyond(team, space, rows, limit);
      const explained = evenSample(rejected, EXPLAINED_ROWS);
      const { nearest } = findNeighbours(team, { ...search, rows: explained, enough: 0 });
      return { rejected, timesLimit: null, differences: differencesOf(explained, nearest) };
    }
    const enough = limit.squaredRadius;
    const { squaredDistances, nearest } = findNeighbours(team, { ...search, rows, enough });
    const rejected = rows.filter((row) => squaredDistances[row] > enough);
    const explained = evenSample(rejected, EXPLAINED_ROWS);
    const timesLimit = mean(take(squaredDistances, rejected).map(Math.sqrt)) / Math.sqrt(enough);
    return {
      rejected,
      timesLimit: Number.isFinite(timesLimit) ? timesLimit : null,
      differences: differencesOf(explained, take(nearest, explained)),
    };
  });
}
