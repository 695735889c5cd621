import type { Bars } from '#quant/bars/bars';
import { statisticColumns } from '#quant/bars/inside/statistic-columns';
import { fillTickColumns } from '#quant/bars/inside/tick-column';
import type { Quartiles } from '#shared/results/bars';
import type { BarWindow } from '#shared/results/lines';
import type { TickSource } from '#workspace/tick-source';
import { candleGrid } from './candle-grid';

const NAMES = ['q1', 'median', 'q3'];

/** Of each candle's ticks, however many bars it merges. It reads only the ticks in the window. */
export async function quartilesOf(
  source: TickSource,
  bars: Bars,
  window: BarWindow,
  signal: AbortSignal,
): Promise<Quartiles> {
  const { cells } = candleGrid(bars.close.length, window);
  const lastTick = Float64Array.from(cells, ([, end]) => bars.lastTick[end - 1]);
  const ticks = Float64Array.from(cells, ([bar], at) => lastTick[at] - bars.lastTick[bar] + bars.ticks[bar]);
  const columns = statisticColumns({ size: false, quotes: false }).filter(({ name }) => NAMES.includes(name));
  const { values, advance } = fillTickColumns(columns, { ...bars, lastTick, ticks });
  const [from, last] = [lastTick[0] + 1 - ticks[0], lastTick[cells.length - 1]];
  await source.pass({
    signal,
    advance,
    needs: ({ firstTick, length }) => firstTick <= last && firstTick + length > from,
  });
  return { q1: [...values.q1], median: [...values.median], q3: [...values.q3] };
}
