import type { TickChunk, TickSegment } from '../../ticks/segment';
import type { Cuts } from '../bar-rule';
import { FIGURE_BYTES, type TickRule, flowKernelFor, saveTickRule } from '../flow-kernel';
import type { PriceStatistics } from './level-statistics';
import { type PriceProfile, addPrices, emptyProfile, finishProfile } from './price-profile';

export type PriceSeries = 'price' | 'bid' | 'ask';

/** What has to be gathered from a bar's ticks. */
export interface InsideNeeds {
  series: PriceSeries[];
  /** What to add up of the buys, if anything. */
  buys?: 'tick' | 'volume';
  /** Columns of the ticks, `price` or those in `extra`, whose last value is wanted. */
  last: string[];
}

/** What was gathered for one bar. */
export interface InsideBar {
  series: Record<string, PriceStatistics>;
  buys: number;
  last: Record<string, number>;
}

interface Buying extends TickRule {
  measure: InsideNeeds['buys'];
  amount: number;
}

/** Plain data: a structured clone carries on where the original stopped. */
export interface InsideState {
  profiles: Record<string, PriceProfile>;
  /** With what the tick rule needs, which reaches back before the bar. */
  buying: Buying | null;
  last: Record<string, number>;
}

export function startInsideBars({ series, buys, last }: InsideNeeds): InsideState {
  return {
    profiles: Object.fromEntries(series.map((name) => [name, emptyProfile()])),
    buying: buys ? { measure: buys, amount: 0, lastPrice: null, lastMove: 0 } : null,
    last: Object.fromEntries(last.map((name) => [name, NaN])),
  };
}

function columnOf({ price, extra }: TickSegment, name: string): Float64Array {
  return name === 'price' ? price : extra[name];
}

/** Returns what was bought in the ticks [from, to), added to `amount`. */
function addBuys(
  rule: Buying,
  { segment, arena }: TickChunk,
  from: number,
  to: number,
  amount: number,
): number {
  const { price, side, size } = segment;
  const { kernel, work } = flowKernelFor(rule, arena);
  const skipped = from * FIGURE_BYTES;
  const sum = kernel.addBuys(
    work.byteOffset,
    price.byteOffset + skipped,
    side.byteOffset + from,
    rule.measure === 'tick' ? 0 : size.byteOffset + skipped,
    to - from,
    amount,
  );
  saveTickRule(rule, work);
  return sum;
}

function absorb({ profiles, buying, last }: InsideState, chunk: TickChunk, from: number, to: number): void {
  if (from === to) return;
  const { segment } = chunk;
  for (const name in profiles)
    addPrices(profiles[name], columnOf(segment, name).subarray(from, to), segment.time.subarray(from, to));
  for (const name in last) last[name] = columnOf(segment, name)[to - 1];
  if (buying) buying.amount = addBuys(buying, chunk, from, to, buying.amount);
}

/** Gathers from a chunk that is cut into bars, and hands on each finished bar, which is valid during that call. */
export function advanceInsideBars(
  state: InsideState,
  chunk: TickChunk,
  cuts: Pick<Cuts, 'from' | 'ends'>,
  onBar: (bar: InsideBar) => void,
): void {
  const { profiles, buying, last } = state;
  if (buying && cuts.from > chunk.from) addBuys(buying, chunk, chunk.from, cuts.from, 0);
  const bar: InsideBar = { series: {}, buys: NaN, last };
  let tick = cuts.from;
  for (const end of cuts.ends) {
    absorb(state, chunk, tick, end);
    tick = end;
    for (const name in profiles) bar.series[name] = finishProfile(profiles[name]);
    if (buying) [bar.buys, buying.amount] = [buying.amount, 0];
    onBar(bar);
  }
  absorb(state, chunk, tick, chunk.to);
}
