import { OUTCOMES } from '#shared/results/labels';
import { firstTickAt } from '../ticks/first-tick-at';
import type { SegmentOutline, TickChunk } from '../ticks/segment';
import { TOLERANCE } from '../tolerance';
import { type FirstTouch, firstTouchIn } from './first-touch';

export const TIMEOUT = OUTCOMES.indexOf('timeout');
export const PROFIT = OUTCOMES.indexOf('profit');
export const STOP = OUTCOMES.indexOf('stop');
export const NO_TICK = -1;

/** One entry for each path, in order of `entryTick`. A path ends at its last tick or its deadline, whichever is first. */
export interface Paths {
  /** The path starts on the tick after this one. */
  entryTick: Float64Array;
  lastTick: Float64Array;
  deadline: Float64Array;
  upper: Float64Array;
  lower: Float64Array;
}

/** Where each path ends, or for one still open the last tick that it has seen. */
export interface Exits {
  /** `NO_TICK` for a path without any. */
  tick: Float64Array;
  time: Float64Array;
  price: Float64Array;
  /** A place in `OUTCOMES`. */
  outcome: Uint8Array;
}

export interface BarrierSearch {
  paths: Paths;
  exits: Exits;
  /** The first path that has not begun, and those that have begun and not ended. */
  next: number;
  open: number[];
}

export function startBarrierSearch(paths: Paths): BarrierSearch {
  const count = paths.entryTick.length;
  const exits = {
    tick: new Float64Array(count).fill(NO_TICK),
    time: new Float64Array(count),
    price: new Float64Array(count),
    outcome: new Uint8Array(count).fill(TIMEOUT),
  };
  return { paths, exits, next: 0, open: [] };
}

/** Whether any path runs through a segment. One that none does need not be loaded. */
export function crosses(
  { paths, next, open }: BarrierSearch,
  { firstTick, length }: SegmentOutline,
): boolean {
  return open.length > 0 || paths.entryTick[next] + 1 < firstTick + length;
}

export function advanceBarrierSearch(search: BarrierSearch, chunk: TickChunk): void {
  const { entryTick } = search.paths;
  const chunkEnd = chunk.segment.firstTick + chunk.to;
  const firstTouch = firstTouchIn(chunk);
  const open = search.open.filter((path) => !follow(search, path, chunk, firstTouch));
  let path = search.next;
  for (; path < entryTick.length && entryTick[path] + 1 < chunkEnd; path++) {
    if (!follow(search, path, chunk, firstTouch)) open.push(path);
  }
  search.next = path;
  search.open = open;
}

/** Follows one path through a chunk, and says whether it ended there. */
function follow(
  { paths, exits }: BarrierSearch,
  path: number,
  chunk: TickChunk,
  firstTouch: FirstTouch,
): boolean {
  const { segment } = chunk;
  const from = Math.max(chunk.from, paths.entryTick[path] + 1 - segment.firstTick) | 0;
  const limit = Math.min(chunk.to, paths.lastTick[path] + 1 - segment.firstTick) | 0;
  const deadline = paths.deadline[path];
  const to = deadline === Infinity ? limit : firstTickAt(segment, deadline + 1, from, limit);
  if (from >= to) return true;

  const upper = paths.upper[path] * (paths.upper[path] > 0 ? 1 - TOLERANCE : 1 + TOLERANCE);
  const lower = paths.lower[path] * (paths.lower[path] > 0 ? 1 + TOLERANCE : 1 - TOLERANCE);
  const touch = firstTouch(from, to, upper, lower);
  const exit = Math.min(touch, to - 1);
  exits.tick[path] = segment.firstTick + exit;
  exits.time[path] = segment.time[exit];
  exits.price[path] = segment.price[exit];
  if (touch === to) return to < chunk.to;
  // A candle that reaches both cannot say which came first, and counts as the worse.
  const isStop = segment.low[touch] <= lower;
  exits.outcome[path] = isStop ? STOP : PROFIT;
  // A trade's open is its price. A candle that opens between the barriers is left at the one that it reaches.
  const open = segment.open[touch];
  exits.price[path] = isStop
    ? open <= lower
      ? open
      : paths.lower[path]
    : open >= upper
      ? open
      : paths.upper[path];
  return true;
}
