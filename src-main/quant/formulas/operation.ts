/** The columns that every kind of bar has, and that a formula may name. */
export const FORMULA_COLUMNS = ['open', 'high', 'low', 'close', 'volume', 'value', 'ticks', 'vwap'];

/** A loop in which each bar stands alone. NaN marks a missing value, in the inputs and output of every loop. */
export interface Pointwise {
  /** Fills `output`, which has the length of the inputs and is none of them. */
  compute(output: Float64Array, ...inputs: Float64Array[]): void;
}

/** A loop that looks back over earlier bars. Its parameters are constants, such as the window's length. */
export interface Rolling {
  /** The bars between the first value of its inputs and its own first value. */
  warmUp(...parameters: number[]): number;
  /** How many numbers it carries from chunk to chunk. They start as NaN. */
  memorySize(...parameters: number[]): number;
  advance(memory: Float64Array, parameters: number[], output: Float64Array, ...inputs: Float64Array[]): void;
}

/** The number of a series in a graph. */
export type Series = number;

/** Makes series from others. Asking twice for the same one gives the same number. */
export interface SeriesBuilder {
  constant(value: number): Series;
  apply(operation: string, inputs: Series[], ...parameters: number[]): Series;
  /** The number of the first bar that can have a value. */
  warmUpOf(series: Series): number;
}

/** An operation made of others, whose parts are then shared with every other formula. */
export interface Composite {
  expand(build: SeriesBuilder, inputs: Series[], ...parameters: number[]): Series;
}

export type Operation = Pointwise | Rolling | Composite;

/** An operation that a formula can call by name. */
export type FormulaFunction = Operation & {
  /** Such as `sma(series, length)`. `parameters.ts` says which names stand for constants. */
  signature: string;
  help: string;
  /** The columns of the bar that it reads unasked. They are its inputs, so it takes no series. */
  reads?: string[];
};

export function finiteOrMissing(value: number): number {
  return Number.isFinite(value) ? value : NaN;
}
