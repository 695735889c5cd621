import { quantile } from 'd3-array';
import { percentText } from '#shared/number-text';
import type { OneClassSvmSettings } from '#shared/schema/preprocess';
import { PANEL_ROWS, rowStart, type PackedRows } from '../../kernels/matrix';
import type { Team } from '../../kernels/team';
import { evenSample, rowRange } from '../../row-numbers';
import { fourierFeatures, randomFrequencies, rowsBeyond } from './fourier-features';
import type { GateFit, GateRows } from './gate';
import { separatingPlane } from './one-class-solver';
import { packed } from './space';

const MOST_FITTED_ROWS = 10_000;
const REFERENCE_ROWS = 1024;
const FOLDS = 4;
/** Lower still, and the noise of the random features would let far rows in. */
const LEAST_OFFSET_SHARE = 0.5;

/** A kernel as wide as the data. In a narrower one, fat tails leave the score of a far row close to the offset. */
function usualGamma({ cells, rows, depth }: PackedRows, nu: number): number {
  const squaredLengths = new Float32Array(rows).map(
    (_, row) => cells[rowStart(row, depth) + PANEL_ROWS * depth],
  );
  return 1 / (2 * (quantile(squaredLengths, 1 - nu) || 1));
}

/**
 * With many features and few rows the plane fits its own rows far better than new ones. This finds the share of
 * the offset that all but ν of the rows reach when their stretch of time is held out.
 */
function heldOutShare(team: Team, mapped: PackedRows, nu: number): number {
  const rows = rowRange(0, mapped.rows);
  const foldOf = (row: number): number => Math.floor((row * FOLDS) / rows.length);
  const planes = Array.from({ length: FOLDS }, (_, fold) =>
    separatingPlane(
      team,
      mapped,
      rows.filter((row) => foldOf(row) !== fold),
      nu,
    ),
  );
  const shares = Array.from(rows, (row) => planes[foldOf(row)].scores[row] / planes[foldOf(row)].offset);
  return Math.max(LEAST_OFFSET_SHARE, Math.min(1, quantile(shares, nu) ?? 1));
}

export function fitOneClassSvm(
  { nu, gamma }: OneClassSvmSettings,
  { team, space, rows, random }: GateRows,
): GateFit {
  const sample = evenSample(rows, MOST_FITTED_ROWS);
  const width = gamma ?? team.borrowing(() => usualGamma(packed(team, space, sample), nu));
  const frequencies = randomFrequencies(team.arena, space.features.length, width, random);
  const mapped = fourierFeatures(team, { space, rows: sample, frequencies });
  const { weights, offset } = separatingPlane(team, mapped, rowRange(0, sample.length), nu);
  const limit = {
    frequencies: { ...frequencies, cells: frequencies.cells.slice() },
    weights,
    offset: offset * heldOutShare(team, mapped, nu),
  };
  return {
    limit,
    summary: `Accepts a row inside a boundary that leaves out about ${percentText(nu)} of rows like the training rows.`,
    strangeRows: () => rowsBeyond(team, space, rows, limit),
    reference: (kept) => packed(team, space, evenSample(kept, REFERENCE_ROWS)),
  };
}
