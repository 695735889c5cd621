import { bisectLeft } from 'd3-array';
import type { Candles } from '#shared/results/bars';
import type { Micros } from '#shared/time';
import type { Cursor } from '../state/viewport.svelte';

/** The instant at a place on the bar axis, and the dates of the candle there. */
export function timesAt({ firstBar, step, openTime, closeTime }: Candles, place: number): Cursor | undefined {
  const exact = (place - firstBar) / step;
  const candle = Math.floor(exact);
  if (!(candle in closeTime)) return undefined;
  const [from, to] = [openTime[candle], closeTime[candle]];
  return { from, to, time: from + (exact - candle) * (to - from) };
}

/** The place of an instant on the bar axis. One that no candle covers lies at the edge of the next. */
export function placeAt({ firstBar, step, openTime, closeTime }: Candles, time: Micros): number {
  const candle = Math.min(bisectLeft(closeTime, time), closeTime.length - 1);
  const share = (time - openTime[candle]) / (closeTime[candle] - openTime[candle] || 1);
  return firstBar + (candle + Math.max(0, Math.min(1, share))) * step;
}
