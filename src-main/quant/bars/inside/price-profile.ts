import { firstAtLeast } from '../../first-at-least';
import { type PriceStatistics, levelStatistics } from './level-statistics';
import { type PriceLevels, levelsOf, mergeLevels } from './price-levels';

/** Once this many ticks wait, they are folded into the levels. */
const MOST_WAITING = 2 ** 15;
const NO_LEVELS: PriceLevels = new Float64Array();

/** One series of prices within an open bar. */
export interface PriceProfile {
  open: number;
  close: number;
  /** Of the earlier ticks: their levels, their number, and their ties in time. */
  levels: PriceLevels;
  ticks: number;
  timeTies: number;
  /** The later ticks, at the start of these two arrays. */
  waiting: number;
  price: Float64Array;
  time: Float64Array;
}

export function emptyProfile(): PriceProfile {
  const [price, time] = [new Float64Array(), new Float64Array()];
  return { open: 0, close: 0, levels: NO_LEVELS, ticks: 0, timeTies: 0, waiting: 0, price, time };
}

function withRoom(values: Float64Array, length: number): Float64Array {
  if (values.length >= length) return values;
  const larger = new Float64Array(2 * length);
  larger.set(values);
  return larger;
}

/** Takes the first so many ticks off the waiting ones, and returns their levels. */
function takeWaiting(profile: PriceProfile, count: number): PriceLevels {
  const { price, time, waiting } = profile;
  const { levels, timeTies } = levelsOf(price.subarray(0, count), time.subarray(0, count), profile.ticks);
  profile.ticks += count;
  profile.timeTies += timeTies;
  profile.waiting -= count;
  if (count < waiting) for (const values of [price, time]) values.copyWithin(0, count, waiting);
  return levels;
}

/** Adds one or more ticks. */
export function addPrices(profile: PriceProfile, price: Float64Array, time: Float64Array): void {
  const { waiting } = profile;
  if (profile.ticks + waiting === 0) profile.open = price[0];
  profile.close = price[price.length - 1];
  profile.waiting += price.length;
  (profile.price = withRoom(profile.price, profile.waiting)).set(price, waiting);
  (profile.time = withRoom(profile.time, profile.waiting)).set(time, waiting);
  if (profile.waiting < MOST_WAITING) return;
  // The ticks of the latest time share a rank with any that are yet to come.
  const ranked = firstAtLeast(profile.time, time[time.length - 1], 0, profile.waiting);
  if (ranked > 0) profile.levels = mergeLevels(profile.levels, takeWaiting(profile, ranked));
}

/** The statistics of the bar, which is then emptied. */
export function finishProfile(profile: PriceProfile): PriceStatistics {
  const latest = takeWaiting(profile, profile.waiting);
  const statistics = levelStatistics(
    profile.levels.length > 0 ? mergeLevels(profile.levels, latest) : latest,
    profile,
  );
  profile.levels = NO_LEVELS;
  profile.ticks = profile.timeTies = 0;
  return statistics;
}
