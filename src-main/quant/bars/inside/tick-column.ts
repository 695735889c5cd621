import { firstAtLeast } from '../../first-at-least';
import type { TickChunk } from '../../ticks/segment';
import type { Bars } from '../bars';
import { type InsideBar, type InsideNeeds, advanceInsideBars, startInsideBars } from './inside-bars';

/** A column of bars that is made from their ticks, and only when it is asked for. */
export interface TickColumn {
  name: string;
  description: string;
  needs: Partial<InsideNeeds>;
  value(inside: InsideBar, bars: Bars, bar: number): number;
}

function needsOf(columns: TickColumn[]): InsideNeeds {
  return {
    series: [...new Set(columns.flatMap(({ needs }) => needs.series ?? []))],
    buys: columns.find(({ needs }) => needs.buys)?.needs.buys,
    last: [...new Set(columns.flatMap(({ needs }) => needs.last ?? []))],
  };
}

/** Columns for finished bars, which are filled as `advance` is fed all of the ticks in order. */
export function fillTickColumns(
  columns: TickColumn[],
  bars: Bars,
): { values: Record<string, Float64Array>; advance(chunk: TickChunk): void } {
  const { lastTick, ticks } = bars;
  const state = startInsideBars(needsOf(columns));
  const outputs = columns.map(() => new Float64Array(lastTick.length));
  let bar = 0;
  const onBar = (inside: InsideBar): void => {
    for (let at = 0; at < columns.length; at++) outputs[at][bar] = columns[at].value(inside, bars, bar);
    bar++;
  };
  return {
    values: Object.fromEntries(columns.map(({ name }, at) => [name, outputs[at]])),
    advance(chunk) {
      if (bar === lastTick.length) return;
      const { firstTick } = chunk.segment;
      const finishing = lastTick.subarray(bar, firstAtLeast(lastTick, firstTick + chunk.to, bar));
      const ends = Array.from(finishing, (tick) => (tick + 1 - firstTick) | 0);
      const from = Math.min(chunk.to, Math.max(chunk.from, lastTick[0] + 1 - ticks[0] - firstTick)) | 0;
      advanceInsideBars(state, chunk, { from, ends }, onBar);
    },
  };
}
