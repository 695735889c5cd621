import type { Address } from '../../kernels/arena';
import { CELL_BYTES } from '../../kernels/histogram-layout';
import leafRowsKernel from '../../kernels/leaf-rows.as.ts?wasm';
import type { Workshop } from '../learner';
import type { TrainingTable } from '../training-table';
import type { Sums } from './split-finder';

interface Kernel {
  sumOfMagnitudes(values: Address, rows: number): number;
  quantise(
    gradients: Address,
    hessians: Address,
    rows: number,
    gradientScale: number,
    hessianScale: number,
    cells: Address,
    total: Address,
  ): void;
  listInOrder(order: Address, rows: number): void;
  partition(order: Address, rows: number, bins: Address, lastBin: number, spare: Address): number;
  gatherCells(order: Address, rows: number, cells: Address, target: Address): void;
  addToScores(order: Address, rows: number, scores: Address, value: number): void;
}

/** What the magnitudes of all rows add up to as integers: half of int32's range, leaving room for rounding. */
const INTEGER_TOTAL = 2 ** 30;
const LEAST_TOTAL = 1e-20;

/** A leaf's places in the list of rows. Its training rows come first, and rows that are only watched follow. */
export interface RowRange {
  begin: number;
  end: number;
}

export interface Root {
  sums: Sums;
  /** Integer units for each real one. */
  gradientScale: number;
  hessianScale: number;
}

/** Which rows are in which leaf of a growing tree, and their derivatives as integers. */
export class LeafRows {
  readonly #table: TrainingTable;
  readonly #kernel: Kernel;
  readonly #order: Address;
  readonly #spare: Address;
  readonly #cells: Address;
  readonly #gathered: Address;
  readonly #total: Int32Array;

  constructor({ table, arena }: Workshop) {
    this.#table = table;
    this.#kernel = arena.link(leafRowsKernel);
    this.#order = arena.reserve(4 * table.rows);
    this.#spare = arena.reserve(4 * table.rows);
    this.#cells = arena.reserve(CELL_BYTES * table.validationStart);
    this.#gathered = arena.reserve(CELL_BYTES * table.trainRows);
    this.#total = arena.array(Int32Array, 2);
  }

  /** Puts every row in one leaf. */
  restart({ byteOffset: gradients }: Float32Array, { byteOffset: hessians }: Float32Array): Root {
    const { rows, trainRows, validationStart } = this.#table;
    const kernel = this.#kernel;
    const scaleOf = (values: Address): number =>
      Math.fround(INTEGER_TOTAL / Math.max(kernel.sumOfMagnitudes(values, validationStart), LEAST_TOTAL));
    const gradientScale = scaleOf(gradients);
    const hessianScale = scaleOf(hessians);
    const total = this.#total;
    kernel.quantise(
      gradients,
      hessians,
      trainRows,
      gradientScale,
      hessianScale,
      this.#cells,
      total.byteOffset,
    );
    kernel.listInOrder(this.#order, rows);
    return { sums: { gradient: total[0], hessian: total[1], rows: trainRows }, gradientScale, hessianScale };
  }

  /** Divides a leaf's rows by a column of bins, and returns where the right side begins. */
  divide({ begin, end }: RowRange, bins: Address, lastBin: number): number {
    return begin + this.#kernel.partition(this.#order + 4 * begin, end - begin, bins, lastBin, this.#spare);
  }

  /** The cells of a leaf's training rows, side by side. They last until the next call. */
  cells({ begin }: RowRange, trainRows: number): Address {
    if (trainRows === this.#table.trainRows) return this.#cells;
    this.#kernel.gatherCells(this.#order + 4 * begin, trainRows, this.#cells, this.#gathered);
    return this.#gathered;
  }

  addToScores({ begin, end }: RowRange, scores: Float32Array, value: number): void {
    this.#kernel.addToScores(this.#order + 4 * begin, end - begin, scores.byteOffset, value);
  }
}
