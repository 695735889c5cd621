import type { DifferenceSearch, FunctionHelp } from '#shared/results/formulas';

/** The columns that every kind of bar has, and that a formula may name. */
export const FORMULA_COLUMN_HELP = {
  open: "The bar's first price.",
  high: "The bar's highest price.",
  low: "The bar's lowest price.",
  close: "The bar's last price.",
  volume: 'The sum of the sizes in the bar.',
  value: 'The sum of price × size in the bar.',
  ticks: 'The number of ticks in the bar.',
  vwap: 'The mean price, weighted by size; missing on a bar without volume.',
};

export const FORMULA_COLUMNS = Object.keys(FORMULA_COLUMN_HELP);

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

/** The same, written as a formula of the parameters in its signature and the columns that it reads. */
export interface Defined {
  signature: string;
  formula: string;
  /** Formulas for further names in it. */
  where?: Record<string, string>;
}

/** What was learned for one use of a fitted function. Plain data. */
export interface Fit {
  /** In place of those that it was planned with. */
  parameters: number[];
  search?: DifferenceSearch;
}

/** A loop of one input whose parameters are learned. Which of its values are missing does not depend on them. */
export interface Fitted extends Rolling {
  /** @param runs The input on the training bars, in stretches without a missing value. */
  fit(runs: Float64Array[], ...parameters: number[]): Fit;
}

export type Operation = (Pointwise | Rolling | Fitted | Composite | Defined) & {
  /** `parameters.ts` says which of its names stand for constants. Without one, every argument is a series. */
  signature?: string;
  /** The columns of the bar, or parts of the calendar, that it reads unasked. It then takes no series. */
  reads?: string[];
};

/** An operation that a formula can call by name. */
export type FormulaFunction = Operation & FunctionHelp;

/** A loop that applies a function to each value. */
export function eachValue(valueOf: (value: number) => number): Pointwise {
  return {
    compute(output, series) {
      for (let i = 0; i < output.length; i++) output[i] = valueOf(series[i]);
    },
  };
}

export function finiteOrMissing(value: number): number {
  return Number.isFinite(value) ? value : NaN;
}
