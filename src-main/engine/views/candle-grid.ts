import type { BarWindow } from '#shared/results/lines';

export interface CandleGrid {
  firstBar: number;
  step: number;
  /** Each candle's bars, as [from, to). */
  cells: [number, number][];
}

/** Merges bars on a grid of a power of two, so that a candle stays the same while the chart pans. */
export function candleGrid(count: number, { fromBar, toBar, most }: BarWindow): CandleGrid {
  const to = Math.min(toBar, count);
  const step = 2 ** Math.ceil(Math.log2(Math.max(1, (to - fromBar) / most)));
  const firstBar = Math.floor(fromBar / step) * step;
  const cells: CandleGrid['cells'] = [];
  for (let first = firstBar; first < to; first += step) cells.push([first, Math.min(first + step, count)]);
  return { firstBar, step, cells };
}
