import type { TickReader } from '../ticks/find-ticks';
import { firstTickAt } from '../ticks/first-tick-at';
import type { SegmentOutline, TickChunk } from '../ticks/segment';
import { TOLERANCE } from '../tolerance';
import { type Track, tracksIn } from './first-touch';

/** The bits of `Exits.touched`. */
export const UPPER = 1;
export const LOWER = 2;
export const NO_TICK = -1;

/** One entry for each path. Entries and deadlines ascend. A path ends at its last tick or its deadline, whichever is first. */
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
  /** In this chunk, the first tick past the last deadline sought. The next is no earlier. */
  pastDeadline: number;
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
  return { paths, onQuotes, exits, next: 0, open: [], pastDeadline: 0 };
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
  search.pastDeadline = chunk.from;
  const open = search.open.filter((path) => !follow(search, path, chunk, tracks[side[path] + 1]));
  let path = search.next;
  for (; path < entryTick.length && entryTick[path] + 1 < chunkEnd; path++) {
    if (!follow(search, path, chunk, tracks[side[path] + 1])) open.push(path);
  }
  search.next = path;
  search.open = open;
}

/** Follows one path through a chunk, and says whether it ended there. */
function follow(search: BarrierSearch, path: number, chunk: TickChunk, track: Track): boolean {
  const { paths, onQuotes, exits } = search;
  const { segment } = chunk;
  const from = Math.max(chunk.from, paths.entryTick[path] + 1 - segment.firstTick) | 0;
  const limit = Math.min(chunk.to, paths.lastTick[path] + 1 - segment.firstTick) | 0;
  const deadline = paths.deadline[path];
  if (deadline < Infinity)
    search.pastDeadline = firstTickAt(segment, deadline + 1, search.pastDeadline, chunk.to);
  const to = deadline < Infinity ? Math.min(limit, search.pastDeadline) : limit;
  if (from >= to) return true;

  const upper = paths.upper[path] * (paths.upper[path] > 0 ? 1 - TOLERANCE : 1 + TOLERANCE);
  const lower = paths.lower[path] * (paths.lower[path] > 0 ? 1 + TOLERANCE : 1 - TOLERANCE);
  const touch = track.firstTouch(from, to, upper, lower);
  const exit = Math.min(touch, to - 1);
  exits.tick[path] = segment.firstTick + exit;
  exits.time[path] = segment.time[exit];
  exits.price[path] = segment.price[exit];
  if (onQuotes) {
    exits.bid[path] = segment.extra.bid[exit];
    exits.ask[path] = segment.extra.ask[exit];
  }
  if (touch === to) return to < chunk.to;
  const touched = (track.high[touch] >= upper ? UPPER : 0) | (track.low[touch] <= lower ? LOWER : 0);
  exits.touched[path] = touched;
  if (onQuotes) return true;
  // A trade's open is its price. A candle that opens between the barriers is left at the one that it reaches.
  const open = segment.open[touch];
  if (endsAtLower(touched, paths.side[path])) exits.price[path] = open <= lower ? open : paths.lower[path];
  else exits.price[path] = open >= upper ? open : paths.upper[path];
  return true;
}
