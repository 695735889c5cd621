import { onceForEach, type Address, type Arena } from './arena';
import base64 from './matrix.as.ts?wasm';

type Pairwise = (
  left: Address,
  leftRows: number,
  right: Address,
  rightRows: number,
  depth: number,
  target: Address,
) => void;

interface MatrixKernel {
  writeLengths(panels: Address, rows: number, depth: number): void;
  products: Pairwise;
  squaredDistances: Pairwise;
  firstBelow(values: Address, from: number, count: number, bound: number): number;
}

export const matrixKernel = onceForEach((arena) => arena.link<MatrixKernel>(base64));

export const PANEL_ROWS = 8;

/** Rows of `depth` values, at least one, in the kernel's order. A copy of `cells` in any arena serves as well. */
export interface PackedRows {
  cells: Float32Array;
  rows: number;
  depth: number;
}

export const paddedRows = (rows: number): number => Math.ceil(rows / PANEL_ROWS) * PANEL_ROWS;
export const packedBytes = (rows: number, depth: number): number => 4 * paddedRows(rows) * (depth + 1);

/** Where a row's first value is among the cells. Each next one is `PANEL_ROWS` on. */
export const rowStart = (row: number, depth: number): number => (row & ~7) * (depth + 1) + (row & 7);

/** Writes nothing, so every thread of a crew may call it. */
export function layOutRows(arena: Arena, rows: number, depth: number): PackedRows {
  return { cells: arena.array(Float32Array, packedBytes(rows, depth) / 4), rows, depth };
}

/** A view of up to `count` rows. `first` is a multiple of `PANEL_ROWS`. */
export function packedRange({ cells, rows, depth }: PackedRows, first: number, count: number): PackedRows {
  const taken = Math.min(count, rows - first);
  const start = rowStart(first, depth);
  return { cells: cells.subarray(start, start + packedBytes(taken, depth) / 4), rows: taken, depth };
}

/** Makes rows whose values are written ready for the kernel. */
export function sealRows(arena: Arena, { cells, rows, depth }: PackedRows): void {
  for (let row = rows; row < paddedRows(rows); row++) {
    for (let k = 0, at = rowStart(row, depth); k < depth; k++, at += PANEL_ROWS) cells[at] = 0;
  }
  matrixKernel(arena).writeLengths(cells.byteOffset, rows, depth);
}

/** Fills `target` with the rows of some columns, from row `first` on. */
export function packRows(arena: Arena, columns: Float32Array[], first: number, target: PackedRows): void {
  const { cells, rows, depth } = target;
  columns.forEach((column, k) => {
    for (let row = 0; row < rows; row++) cells[rowStart(row, depth) + PANEL_ROWS * k] = column[first + row];
  });
  sealRows(arena, target);
}

function pairwise(name: 'products' | 'squaredDistances') {
  return (arena: Arena, left: PackedRows, right: PackedRows, target: Float32Array): void =>
    matrixKernel(arena)[name](
      left.cells.byteOffset,
      left.rows,
      right.cells.byteOffset,
      right.rows,
      left.depth,
      target.byteOffset,
    );
}

/**
 * Writes left row i · right row j at i × paddedRows(right.rows) + j of `target`, which has room for
 * paddedRows(left.rows) such lines. It is quickest with a hundred or so left rows at a time.
 */
export const products = pairwise('products');

/** Laid out as `products` are. Precise only for rows that are roughly centred. */
export const squaredDistances = pairwise('squaredDistances');
