/** One value for each candle of a chart, or null where its bars have none. */
export interface Line {
  name: string;
  /** The last among the candle's bars. */
  values: (number | null)[];
  /** Given where a candle merges bars, so that no spike is lost. */
  extremes?: { low: (number | null)[]; high: (number | null)[] };
}

/** Figures of each bar, on the grid of the `Candles` of the same window. */
export interface Lines {
  firstBar: number;
  step: number;
  lines: Line[];
}

/** The bars in [fromBar, toBar), to be merged to about `most` candles at most. */
export interface BarWindow {
  fromBar: number;
  toBar: number;
  most: number;
}
