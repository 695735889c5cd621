import type { Workshop } from '../learner';
import { inRounds, ownScratch } from '../rounds';
import { linearKernel } from './linear-kernel';
import { preciseVectors } from './precise-vectors';
import { shortestSolver } from './shortest-solution';

const BLOCK_ROWS = 256;
const MOST_STRIPES = 8;
/** Joining a stripe costs as much as a row for each column, so each has many more than that. */
const STRIPE_ROWS_A_COLUMN = 32;

export interface LeastSquaresProblem {
  rows: number;
  columns: number;
  /** Times the squared coefficients, added to the squared errors. */
  ridge: number;
  /** Fills `values` from row `first` on. The column after the last is the targets. */
  read(column: number, first: number, values: Float64Array): void;
}

/**
 * Returns what finds the coefficients of least squared error, in float64 and without squaring the problem:
 * Householder reflections fold a block of rows at a time into a triangle (Demmel et al., 2012).
 * Stripes of blocks have a triangle each, so threads can share them and not change the result.
 */
export function leastSquares(
  workshop: Workshop,
  { rows, columns, ridge, read }: LeastSquaresProblem,
): (onProgress: (fraction: number) => void) => number[] {
  const { arena, crew } = workshop;
  const width = columns + 1;
  const kernel = linearKernel(arena);
  const blocks = Math.ceil(rows / BLOCK_ROWS);
  const stripes = Math.min(MOST_STRIPES, blocks, Math.ceil(rows / (STRIPE_ROWS_A_COLUMN * width)));
  const triangles = Array.from({ length: stripes }, () => arena.array(Float64Array, width * width));
  const block = ownScratch(workshop, () => preciseVectors(arena).layOut(width, BLOCK_ROWS));
  const solve = shortestSolver(workshop, columns);

  function fold(triangle: Float64Array, first: number, end: number, fill: typeof read): void {
    const taken = Math.min(BLOCK_ROWS, end - first);
    block.forEach((values, column) => fill(column, first, values.fill(0, taken).subarray(0, taken)));
    kernel.foldRows(triangle.byteOffset, block[0].byteOffset, BLOCK_ROWS, width);
  }

  function foldSquare(valueAt: (row: number, column: number) => number): void {
    for (let begin = 0; begin < width; begin += BLOCK_ROWS) {
      crew.throwIfStopped();
      fold(triangles[0], begin, width, (column, first, values) => {
        for (let row = 0; row < values.length; row++) values[row] = valueAt(first + row, column);
      });
    }
  }

  const foldBlocks = inRounds(workshop, blocks, stripes, (item) =>
    fold(triangles[item % stripes], item * BLOCK_ROWS, rows, read),
  );

  return (onProgress) => {
    for (const triangle of triangles) triangle.fill(0);
    foldBlocks((_, done) => onProgress((done * BLOCK_ROWS) / (blocks * BLOCK_ROWS + stripes * width)));
    for (const other of triangles.slice(1)) foldSquare((row, column) => other[row * width + column]);
    if (ridge > 0) foldSquare((row, column) => (row === column && row < columns ? Math.sqrt(ridge) : 0));
    return solve(triangles[0]);
  };
}
