import type { Micros } from '../time';

/** The ticks [fromTick, toTick), reduced to what a chart can draw. Point `i` merges the `step` from `fromTick + i * step`. */
export interface TickRun {
  kind: 'trades' | 'quotes' | 'candles';
  fromTick: number;
  toTick: number;
  step: number;
  /** Of the point's last tick. */
  time: Micros[];
  first: number[];
  last: number[];
  high: number[];
  low: number[];
  size: number[];
  /** For quotes, the lowest bid and the highest ask. Otherwise empty. */
  bid: number[];
  ask: number[];
}
