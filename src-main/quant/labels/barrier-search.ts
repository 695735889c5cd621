import { firstAtLeast } from '../first-at-least';
import type { TickReader } from '../ticks/find-ticks';
import { firstTickAt } from '../ticks/first-tick-at';
import { LARGE_BITS, type SegmentOutline, type TickChunk } from '../ticks/segment';
import { TOLERANCE } from '../tolerance';
import { type Track, tracksIn } from './first-touch';

/** The bits of `Exits.touched`. */
export const UPPER = 1;
export const LOWER = 2;
export const NO_TICK = -1;

/** One entry for each path. Entries ascend. A path ends at its last tick or its deadline, whichever is first. */
export interface Paths {
  /** The path starts on the tick after this one. */
  entryTick: Float64Array;
  lastTick: Float64Array;
  deadline: Float64Array;
  upper: Float64Array;
  lower: Float64Array;
  /** 1, −1, or 0 for none. On quotes a long is followed on the bid, a short on the ask, and with none, both are. */
  side: Int8Array;
}

/** Where each path ends, or for one still open the last tick that it has seen. */
export interface Exits {
  /** `NO_TICK` for a path without any. */
  tick: Float64Array;
  time: Float64Array;
  price: Float64Array;
  /** The quotes, if the search is on them; otherwise `price` itself. */
  bid: Float64Array;
  ask: Float64Array;
  /** Which barriers that tick reached. */
  touched: Uint8Array;
}

export interface BarrierSearch {
  paths: Paths;
  onQuotes: boolean;
  exits: Exits;
  /** The first path that has not begun, and those that have begun and not ended. */
  next: number;
  open: number[];
}

export function startBarrierSearch(paths: Paths, onQuotes: boolean): BarrierSearch {
  const count = paths.entryTick.length;
  const price = new Float64Array(count);
  const exits = {
    tick: new Float64Array(count).fill(NO_TICK),
    time: new Float64Array(count),
    price,
    bid: onQuotes ? new Float64Array(count) : price,
    ask: onQuotes ? new Float64Array(count) : price,
    touched: new Uint8Array(count),
  };
  return { paths, onQuotes, exits, next: 0, open: [] };
}

/** Runs searches side by side, in one pass. */
export function searchReader(...searches: BarrierSearch[]): TickReader {
  return {
    needs: (segment) => searches.some((search) => crosses(search, segment)),
    advance: (chunk) => searches.forEach((search) => advanceBarrierSearch(search, chunk)),
  };
}

/** A candle that reaches both barriers cannot say which came first, and counts as reaching the worse. */
export function endsAtLower(touched: number, side: number): boolean {
  return touched === LOWER || (touched === (UPPER | LOWER) && side >= 0);
}

function crosses({ paths, next, open }: BarrierSearch, { firstTick, length }: SegmentOutline): boolean {
  return open.length > 0 || paths.entryTick[next] + 1 < firstTick + length;
}

function advanceBarrierSearch(search: BarrierSearch, chunk: TickChunk): void {
  const { entryTick, side } = search.paths;
  const chunkEnd = chunk.segment.firstTick + chunk.to;
  const tracks = tracksIn(chunk, search.onQuotes);
  const running = search.open;
  for (; search.next < entryTick.length && entryTick[search.next] + 1 < chunkEnd; search.next++)
    running.push(search.next);
  search.open = running.filter((path) => !follow(search, path, chunk, tracks[side[path] + 1]));
  readExits(search, running, chunk);
}

/** Follows one path through a chunk, and says whether it ended there. */
function follow({ paths, exits }: BarrierSearch, path: number, chunk: TickChunk, track: Track): boolean {
  const { segment } = chunk;
  const from = Math.max(chunk.from, paths.entryTick[path] + 1 - segment.firstTick) | 0;
  let to = Math.min(chunk.to, paths.lastTick[path] + 1 - segment.firstTick) | 0;
  if (from >= to) return true;

  // The deadline's very tick costs a read of far memory, so it is sought only if no touch comes before its block.
  const deadline = paths.deadline[path];
  let surelyInTime = to;
  if (deadline < Infinity) {
    const block = firstAtLeast(segment.levels[1].lastTime, deadline + 1, from >> LARGE_BITS);
    surelyInTime = Math.max(from, block << LARGE_BITS);
    to = Math.min(to, (block + 1) << LARGE_BITS);
  }
  const upper = paths.upper[path] * (paths.upper[path] > 0 ? 1 - TOLERANCE : 1 + TOLERANCE);
  const lower = paths.lower[path] * (paths.lower[path] > 0 ? 1 + TOLERANCE : 1 - TOLERANCE);
  const touch = track.firstTouch(from, to, upper, lower);
  if (touch >= surelyInTime && surelyInTime < to) to = firstTickAt(segment, deadline + 1, surelyInTime, to);
  if (from >= to) return true;

  exits.tick[path] = segment.firstTick + Math.min(touch, to - 1);
  if (touch >= to) return to < chunk.to;
  exits.touched[path] = (track.high[touch] >= upper ? UPPER : 0) | (track.low[touch] <= lower ? LOWER : 0);
  return true;
}

/** Apart from the search, so that the waits for far-apart ticks overlap. */
function readExits(
  { paths, onQuotes, exits }: BarrierSearch,
  running: number[],
  { segment }: TickChunk,
): void {
  const { firstTick, time, price, open, extra } = segment;
  for (const path of running) {
    const exit = exits.tick[path] - firstTick;
    if (exit < 0) continue;
    exits.time[path] = time[exit];
    exits.price[path] = price[exit];
    if (onQuotes) {
      exits.bid[path] = extra.bid[exit];
      exits.ask[path] = extra.ask[exit];
    }
  }
  if (open === price) return;
  // A candle that opens between the barriers is left at the one that it reaches.
  for (const path of running) {
    if (exits.touched[path] === 0) continue;
    const opened = open[exits.tick[path] - firstTick];
    exits.price[path] = endsAtLower(exits.touched[path], paths.side[path])
      ? Math.min(opened, paths.lower[path])
      : Math.max(opened, paths.upper[path]);
  }
}
