import type { BarColumn } from '../bars/bars';

/** The bar's columns that a formula may name. */
export const FORMULA_COLUMNS = [
  'open',
  'high',
  'low',
  'close',
  'volume',
  'value',
  'ticks',
  'vwap',
] as const satisfies BarColumn[];
export type FormulaColumn = (typeof FORMULA_COLUMNS)[number];

/** A loop in which each bar stands alone. NaN marks a missing value, in the inputs and output of every loop. */
export interface Pointwise {
  /** Fills `output`, which has the length of the inputs and is none of them. */
  compute(output: Float64Array, ...inputs: Float64Array[]): void;
}

/** A loop that looks back over earlier bars. */
export interface Rolling {
  /** The bars between the first value of its inputs and its own first value. */
  warmUp(length: number): number;
  /** How many numbers it carries from chunk to chunk. They start as NaN. */
  memorySize(length: number): number;
  advance(memory: Float64Array, length: number, output: Float64Array, ...inputs: Float64Array[]): void;
}

/** The number of a series in a graph. */
export type Series = number;

/** Makes series from others. Asking twice for the same one gives the same number. */
export interface SeriesBuilder {
  column(name: FormulaColumn): Series;
  constant(value: number): Series;
  apply(operation: string, inputs: Series[], length?: number): Series;
}

/** An operation made of others, whose parts are then shared with every other formula. */
export interface Composite {
  expand(build: SeriesBuilder, inputs: Series[], length: number): Series;
}

export type Operation = Pointwise | Rolling | Composite;

/** An operation that a formula can call by name. */
export type FormulaFunction = Operation & {
  /** Such as `sma(series, length)`. A last parameter named `length` is a count of bars. */
  signature: string;
  help: string;
};

export function finiteOrMissing(value: number): number {
  return Number.isFinite(value) ? value : NaN;
}
