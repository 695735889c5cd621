import { onceForEach, type Address } from '../kernels/arena';
import base64 from '../kernels/eigen.as.ts?wasm';
import type { Team, TeamLoop } from '../kernels/team';

interface EigenKernel {
  symmetricProduct(matrix: Address, order: number, size: number, vector: Address, target: Address): void;
  subtractOuterProducts(matrix: Address, order: number, size: number, u: Address, v: Address): void;
  reflect(strip: Address, vector: Address, size: number): void;
  rotate(strip: Address, sweeps: Address, length: number): void;
}

const kernelOf = onceForEach((arena) => arena.link<EigenKernel>(base64));

const STRIP_ROWS = 8;
/** Rotations are saved up to about this many numbers, which fit in the cache beside a strip. */
const SWEEP_NUMBERS = 40_000;

interface Strips {
  order: number;
  strips: Float64Array;
}

interface Tridiagonal {
  diagonal: Float64Array;
  /** Cell i joins i and i + 1. */
  beside: Float64Array;
}

/** Householder's reduction. Each row is left holding its reflector, left of the diagonal. */
function tridiagonalise(team: Team, matrix: Float64Array, order: number): Tridiagonal {
  const kernel = kernelOf(team.arena);
  const product = team.arena.array(Float64Array, order).fill(0);
  const beside = new Float64Array(order);
  for (let size = order - 1; size > 0; size--) {
    team.throwIfStopped();
    const vector = matrix.subarray(size * order, size * order + size);
    let squares = 0;
    for (let k = 0; k < size; k++) squares += vector[k] ** 2;
    // Values so small that their squares lose precision are as good as 0.
    if (squares < 1e-200) {
      vector.fill(0);
      continue;
    }
    const last = vector[size - 1];
    const length = (beside[size - 1] = last > 0 ? -Math.sqrt(squares) : Math.sqrt(squares));
    vector[size - 1] -= length;
    const scale = 1 / Math.sqrt(squares - last * length);
    for (let k = 0; k < size; k++) vector[k] *= scale;
    kernel.symmetricProduct(matrix.byteOffset, order, size, vector.byteOffset, product.byteOffset);
    let along = 0;
    for (let k = 0; k < size; k++) along += (vector[k] * product[k]) / 2;
    for (let k = 0; k < size; k++) product[k] -= along * vector[k];
    kernel.subtractOuterProducts(matrix.byteOffset, order, size, vector.byteOffset, product.byteOffset);
  }
  return { diagonal: beside.map((_, k) => matrix[k * order + k]), beside };
}

const reflectStrips: TeamLoop<Strips & { matrix: Float64Array }> = {
  name: 'reflectStrips',
  run({ order, strips, matrix }, item, scratch) {
    const first = item * STRIP_ROWS;
    const strip = strips.subarray(first * order, (first + STRIP_ROWS) * order).fill(0);
    for (let row = first; row < Math.min(first + STRIP_ROWS, order); row++)
      strip[row * STRIP_ROWS + row - first] = 1;
    const kernel = kernelOf(scratch);
    for (let size = order - 1; size > 0; size--)
      kernel.reflect(strip.byteOffset, matrix.byteOffset + 8 * size * order, size);
  },
};

const rotateStrips: TeamLoop<Strips & { sweeps: Float64Array }> = {
  name: 'rotateStrips',
  run({ order, strips, sweeps }, item, scratch) {
    kernelOf(scratch).rotate(
      strips.byteOffset + 8 * item * STRIP_ROWS * order,
      sweeps.byteOffset,
      sweeps.length,
    );
  },
};

export const eigenLoops = [reflectStrips, rotateStrips];

/** One QL sweep with Wilkinson's implicit shift. It notes its rotations from `at` on, and gives where they end. */
function sweep(
  { diagonal, beside }: Tridiagonal,
  first: number,
  last: number,
  notes: Float64Array,
  at: number,
): number {
  const half = (diagonal[first + 1] - diagonal[first]) / (2 * beside[first]);
  const root = Math.sqrt(half * half + 1);
  let pivot = diagonal[last] - diagonal[first] + beside[first] / (half + (half < 0 ? -root : root));
  let [sine, cosine, moved] = [1, 1, 0];
  notes[at++] = last;
  notes[at++] = first;
  for (let k = last - 1; k >= first; k--) {
    const bulge = sine * beside[k];
    const kept = cosine * beside[k];
    const radius = (beside[k + 1] = Math.sqrt(bulge * bulge + pivot * pivot));
    notes[at++] = cosine = radius > 0 ? pivot / radius : 1;
    notes[at++] = sine = radius > 0 ? bulge / radius : 0;
    const below = diagonal[k + 1] - moved;
    const turn = (diagonal[k] - below) * sine + 2 * cosine * kept;
    moved = sine * turn;
    diagonal[k + 1] = below + moved;
    pivot = cosine * turn - kept;
  }
  diagonal[first] -= moved;
  beside[first] = pivot;
  beside[last] = 0;
  return at;
}

export interface Eigen {
  /** Largest first. */
  values: number[];
  /** Of unit length, with its largest entry positive. It reads the team's arena. */
  vector(rank: number): Float64Array;
}

/** The matrix lies in the team's arena, and is overwritten. The threads share the rows of the eigenvectors. */
export function symmetricEigen(team: Team, matrix: Float64Array, order: number): Eigen {
  const tridiagonal = tridiagonalise(team, matrix, order);
  const { diagonal, beside } = tridiagonal;
  const items = Math.ceil(order / STRIP_ROWS);
  const strips = team.arena.array(Float64Array, items * STRIP_ROWS * order);
  team.spread(reflectStrips, { order, strips, matrix }, items);

  const notes = team.arena.array(Float64Array, SWEEP_NUMBERS + 2 * order);
  const negligible =
    Number.EPSILON *
    diagonal.reduce((most, value, k) => Math.max(most, Math.abs(value) + Math.abs(beside[k])), 0);
  for (let first = 0; first < order;) {
    let noted = 0;
    while (first < order && noted < SWEEP_NUMBERS) {
      let last = first;
      while (Math.abs(beside[last]) > negligible) last++;
      if (last === first) first++;
      else noted = sweep(tridiagonal, first, last, notes, noted);
    }
    team.spread(rotateStrips, { order, strips, sweeps: notes.subarray(0, noted) }, items);
  }

  const ranked = [...diagonal.keys()].sort((a, b) => diagonal[b] - diagonal[a]);
  return {
    values: ranked.map((k) => diagonal[k]),
    vector(rank) {
      const vector = new Float64Array(order);
      let largest = 0;
      for (let row = 0; row < order; row++) {
        const lane = row % STRIP_ROWS;
        vector[row] = strips[(row - lane) * order + ranked[rank] * STRIP_ROWS + lane];
        if (Math.abs(vector[row]) > Math.abs(largest)) largest = vector[row];
      }
      if (largest < 0) for (let row = 0; row < order; row++) vector[row] = -vector[row];
      return vector;
    },
  };
}
