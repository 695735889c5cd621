import type { BarWindow, Line, Lines } from '#shared/results/lines';
import { type CandleGrid, candleGrid } from './candle-grid';

function lineOf(name: string, column: ArrayLike<number>, { step, cells }: CandleGrid): Line {
  const values: Line['values'] = [];
  const extremes: Line['extremes'] = { low: [], high: [] };
  for (const [from, to] of cells) {
    let [last, low, high] = [NaN, Infinity, -Infinity];
    for (let bar = from; bar < to; bar++) {
      const value = column[bar];
      if (!Number.isFinite(value)) continue;
      last = value;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    const isEmpty = Number.isNaN(last);
    values.push(isEmpty ? null : last);
    extremes.low.push(isEmpty ? null : low);
    extremes.high.push(isEmpty ? null : high);
  }
  return step === 1 ? { name, values } : { name, values, extremes };
}

/** Reduces named columns as the candles are. Each has a value for every bar, NaN where there is none. */
export function linesOf(columns: Record<string, ArrayLike<number>>, window: BarWindow): Lines {
  const grid = candleGrid(Object.values(columns)[0]?.length ?? 0, window);
  const lines = Object.entries(columns).map(([name, column]) => lineOf(name, column, grid));
  return { firstBar: grid.firstBar, step: grid.step, lines };
}
