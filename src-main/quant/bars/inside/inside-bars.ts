import type { TickChunk, TickSegment } from '../../ticks/segment';
import type { Cuts } from '../bar-rule';
import type { PriceStatistics } from './level-statistics';
import { type PriceProfile, addPrices, emptyProfile, finishProfile } from './price-profile';

export type PriceSeries = 'price' | 'bid' | 'ask';

/** What has to be gathered from a bar's ticks. */
export interface InsideNeeds {
  series: PriceSeries[];
  buyVolume: boolean;
  /** Columns of the ticks, `price` or those in `extra`, whose last value is wanted. */
  last: string[];
}

/** What was gathered for one bar. */
export interface InsideBar {
  series: Record<string, PriceStatistics>;
  buyVolume: number;
  last: Record<string, number>;
}

/** Plain data: a structured clone carries on where the original stopped. */
export interface InsideState {
  profiles: Record<string, PriceProfile>;
  /** With what the tick rule needs, which reaches back before the bar. */
  buying: { volume: number; lastPrice: number; lastMove: number } | null;
  last: Record<string, number>;
}

export function startInsideBars({ series, buyVolume, last }: InsideNeeds): InsideState {
  return {
    profiles: Object.fromEntries(series.map((name) => [name, emptyProfile()])),
    buying: buyVolume ? { volume: 0, lastPrice: NaN, lastMove: 0 } : null,
    last: Object.fromEntries(last.map((name) => [name, NaN])),
  };
}

function columnOf({ price, extra }: TickSegment, name: string): Float64Array {
  return name === 'price' ? price : extra[name];
}

/** Returns the size that was bought in the ticks [from, to), added to `volume`. */
function addBuys(
  buying: NonNullable<InsideState['buying']>,
  segment: TickSegment,
  from: number,
  to: number,
  volume: number,
): number {
  const { price, size, side } = segment;
  let { lastPrice, lastMove } = buying;
  for (let tick = from; tick < to; tick++) {
    lastMove = Number(price[tick] > lastPrice) - Number(price[tick] < lastPrice) || lastMove;
    lastPrice = price[tick];
    volume += size[tick] * Number((side[tick] || lastMove) > 0);
  }
  buying.lastPrice = lastPrice;
  buying.lastMove = lastMove;
  return volume;
}

function absorb(
  { profiles, buying, last }: InsideState,
  segment: TickSegment,
  from: number,
  to: number,
): void {
  if (from === to) return;
  for (const name in profiles)
    addPrices(profiles[name], columnOf(segment, name).subarray(from, to), segment.time.subarray(from, to));
  for (const name in last) last[name] = columnOf(segment, name)[to - 1];
  if (buying) buying.volume = addBuys(buying, segment, from, to, buying.volume);
}

/** Gathers from a chunk that is cut into bars, and hands on each finished bar, which is valid during that call. */
export function advanceInsideBars(
  state: InsideState,
  { segment, from, to }: TickChunk,
  cuts: Pick<Cuts, 'from' | 'ends'>,
  onBar: (bar: InsideBar) => void,
): void {
  const { profiles, buying, last } = state;
  if (buying) addBuys(buying, segment, from, cuts.from, 0);
  const bar: InsideBar = { series: {}, buyVolume: NaN, last };
  let tick = cuts.from;
  for (const end of cuts.ends) {
    absorb(state, segment, tick, end);
    tick = end;
    for (const name in profiles) bar.series[name] = finishProfile(profiles[name]);
    if (buying) [bar.buyVolume, buying.volume] = [buying.volume, 0];
    onBar(bar);
  }
  absorb(state, segment, tick, to);
}
