import type { TickSegment } from '#quant/ticks/segment';
import type { TickRun } from '#shared/results/ticks';
import type { LoadedStudy } from '#study/load-study';

/** Adds the ticks [from, to) of a segment to a point, which an earlier segment may have begun. */
function addToPoint(run: TickRun, point: number, segment: TickSegment, from: number, to: number): void {
  let high = run.high[point] ?? -Infinity;
  let low = run.low[point] ?? Infinity;
  let size = run.size[point] ?? 0;
  for (let tick = from; tick < to; tick++) {
    high = Math.max(high, segment.high[tick]);
    low = Math.min(low, segment.low[tick]);
    size += segment.size[tick];
  }
  run.first[point] ??= segment.open[from];
  run.time[point] = segment.time[to - 1];
  run.last[point] = segment.price[to - 1];
  run.high[point] = high;
  run.low[point] = low;
  run.size[point] = size;
  if (run.kind !== 'quotes') return;
  const { bid, ask } = segment.extra;
  for (let tick = from; tick < to; tick++) {
    run.bid[point] = Math.min(run.bid[point] ?? Infinity, bid[tick]);
    run.ask[point] = Math.max(run.ask[point] ?? -Infinity, ask[tick]);
  }
}

/** The ticks [fromTick, toTick), merged to `most` points at most. */
export async function tickRun(
  { ticks, market }: LoadedStudy,
  wanted: { fromTick: number; toTick: number },
  most: number,
  signal: AbortSignal,
): Promise<TickRun> {
  const toTick = Math.min(wanted.toTick, ticks.count);
  const fromTick = Math.min(wanted.fromTick, toTick);
  const step = Math.max(1, Math.ceil((toTick - fromTick) / most));
  const points = { time: [], first: [], last: [], high: [], low: [], size: [], bid: [], ask: [] };
  const run: TickRun = { kind: market.kind, fromTick, toTick, step, ...points };
  await ticks.pass({
    signal,
    needs: ({ firstTick, length }) => firstTick < toTick && firstTick + length > fromTick,
    advance({ segment }) {
      const { firstTick, length } = segment;
      const end = Math.min(toTick, firstTick + length);
      for (let from = Math.max(fromTick, firstTick); from < end;) {
        const point = Math.floor((from - fromTick) / step);
        const to = Math.min(end, fromTick + (point + 1) * step);
        addToPoint(run, point, segment, from - firstTick, to - firstTick);
        from = to;
      }
    },
  });
  return run;
}
