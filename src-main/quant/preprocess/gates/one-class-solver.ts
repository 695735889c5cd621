import {
  layOutRows,
  paddedRows,
  PANEL_ROWS,
  products,
  rowStart,
  type PackedRows,
} from '../../kernels/matrix';
import type { Team } from '../../kernels/team';
import { evenSample } from '../../row-numbers';
import { gathered } from './space';

const TOLERANCE = 1e-4;
const NEW_ROWS_A_ROUND = 192;
const MOST_ROUNDS = 30;
const MOST_STEPS = 20_000;

export interface Plane {
  weights: Float32Array;
  offset: number;
  /** Of every mapped row, fitted on or not. */
  scores: Float32Array;
}

/** Sequential minimal optimisation: moves share from the highest scoring row to the lowest. Counts its steps. */
function balance(kernel: Float32Array, shares: number[], scores: number[], cap: number): number {
  const width = paddedRows(shares.length);
  for (let step = 0; step < MOST_STEPS; step++) {
    let low = -1;
    let high = -1;
    for (let row = 0; row < shares.length; row++) {
      if (shares[row] < cap && (low < 0 || scores[row] < scores[low])) low = row;
      if (shares[row] > 0 && (high < 0 || scores[row] > scores[high])) high = row;
    }
    const gap = scores[high] - scores[low];
    if (gap < TOLERANCE) return step;
    const curvature = Math.max(2 - 2 * kernel[low * width + high], 1e-6);
    const moved = Math.min(gap / curvature, cap - shares[low], shares[high]);
    shares[low] = moved === cap - shares[low] ? cap : shares[low] + moved;
    shares[high] -= moved;
    for (let row = 0; row < shares.length; row++)
      scores[row] += moved * (kernel[low * width + row] - kernel[high * width + row]);
  }
  return MOST_STEPS;
}

function planeOf(
  team: Team,
  mapped: PackedRows,
  support: Uint32Array,
  shares: Float64Array,
): Omit<Plane, 'offset'> {
  const { cells, depth, rows } = mapped;
  const sums = new Float64Array(depth);
  for (const row of support) {
    for (let k = 0, at = rowStart(row, depth); k < depth; k++, at += PANEL_ROWS)
      sums[k] += shares[row] * cells[at];
  }
  return team.borrowing(() => {
    const normal = layOutRows(team.arena, 1, depth);
    normal.cells.fill(0);
    sums.forEach((sum, k) => (normal.cells[PANEL_ROWS * k] = sum));
    const scores = team.arena.array(Float32Array, PANEL_ROWS * paddedRows(rows));
    products(team.arena, normal, mapped, scores);
    return { weights: Float32Array.from(sums), scores: scores.slice(0, rows) };
  });
}

/**
 * Schölkopf and others (2001), on rows of length 1: the shortest mean of the rows in which none has a share above
 * 1 / νn. Only the rows with a share and the worst of the others are compared at a time.
 */
export function separatingPlane(team: Team, mapped: PackedRows, rows: Uint32Array, nu: number): Plane {
  const cap = 1 / (nu * rows.length);
  const shares = new Float64Array(mapped.rows);
  const start = evenSample(rows, Math.floor(1 / cap) + 1);
  for (const row of start) shares[row] = 1 / start.length;

  for (let round = 0; ; round++) {
    team.throwIfStopped();
    const support = rows.filter((row) => shares[row] > 0);
    const { weights, scores } = planeOf(team, mapped, support, shares);
    const offset = rows.reduce(
      (least, row) => (shares[row] < cap ? Math.min(least, scores[row]) : least),
      Infinity,
    );
    const highest = support.reduce((most, row) => Math.max(most, scores[row]), -Infinity);
    const wanting = rows
      .filter((row) => shares[row] === 0 && scores[row] < highest)
      .sort((a, b) => scores[a] - scores[b]);
    const working = [...support, ...wanting.subarray(0, NEW_ROWS_A_ROUND)];
    const ownShares = working.map((row) => shares[row]);
    const steps = team.borrowing(() => {
      const own = gathered(team.arena, mapped, working);
      const kernel = team.arena.array(Float32Array, paddedRows(own.rows) ** 2);
      products(team.arena, own, own, kernel);
      return balance(
        kernel,
        ownShares,
        working.map((row) => scores[row]),
        cap,
      );
    });
    if (steps === 0 || round === MOST_ROUNDS) return { weights, scores, offset: offset - TOLERANCE };
    working.forEach((row, place) => (shares[row] = ownShares[place]));
  }
}
