import { type PriceLevels, clearLevels, emptyLevels, levelOf } from './price-levels';

export interface PriceStatistics {
  open: number;
  high: number;
  low: number;
  close: number;
  mean: number;
  deviation: number;
  q1: number;
  median: number;
  q3: number;
  /** Spearman's correlation of price with time. */
  trend: number;
}

/** One series of prices within an open bar. */
export interface PriceProfile {
  levels: PriceLevels;
  ticks: number;
  close: number;
  lastTime: number;
  /** The levels of the ticks at `lastTime`. They share a rank, which is known once a later tick comes. */
  tied: number[];
  tiedCount: number;
  /** Σ (t³ − t) over the earlier groups of t ticks at one time. */
  timeTies: number;
}

export function emptyProfile(): PriceProfile {
  return { levels: emptyLevels(), ticks: 0, close: 0, lastTime: 0, tied: [], tiedCount: 0, timeTies: 0 };
}

/** Ranks count from 0. */
function rankTied(profile: PriceProfile): void {
  const { tied, tiedCount, levels } = profile;
  const rank = profile.ticks + (tiedCount - 1) / 2;
  for (let place = 0; place < tiedCount; place++) {
    levels.ticks[tied[place]]++;
    levels.rankSum[tied[place]] += rank;
  }
  profile.ticks += tiedCount;
  profile.timeTies += (tiedCount * tiedCount - 1) * tiedCount;
  profile.tiedCount = 0;
}

/** Adds the ticks [from, to), of which there is at least one. */
export function addPrices(
  profile: PriceProfile,
  price: Float64Array,
  time: Float64Array,
  from: number,
  to: number,
): void {
  const { levels, tied } = profile;
  let { lastTime } = profile;
  for (let tick = from; tick < to; tick++) {
    if (time[tick] !== lastTime) rankTied(profile);
    lastTime = time[tick];
    tied[profile.tiedCount++] = levelOf(levels, price[tick]);
  }
  profile.lastTime = lastTime;
  profile.close = price[to - 1];
}

function moments({ price, ticks, count }: PriceLevels, total: number): { mean: number; deviation: number } {
  // Measured from the first price, a flat bar's mean is that price exactly.
  let sum = 0;
  for (let level = 0; level < count; level++) sum += ticks[level] * (price[level] - price[0]);
  const mean = price[0] + sum / total;
  let squares = 0;
  for (let level = 0; level < count; level++) squares += ticks[level] * (price[level] - mean) ** 2;
  return { mean, deviation: Math.sqrt(squares / total) };
}

/** The statistics of the bar, which is then emptied. Quartiles interpolate linearly, and ties share their mean rank. */
export function finishProfile(profile: PriceProfile): PriceStatistics {
  rankTied(profile);
  const { levels, ticks: total } = profile;
  const sorted = levels.price.slice(0, levels.count).sort();
  const middleRank = (total - 1) / 2;
  const quartiles: number[] = [];
  let quartileRank = (total - 1) / 4;
  let [below, covariance, priceTies] = [0, 0, 0];
  for (let place = 0; place < sorted.length; place++) {
    const price = sorted[place];
    const level = levelOf(levels, price);
    const ticks = levels.ticks[level];
    covariance += (below + (ticks - 1) / 2 - middleRank) * (levels.rankSum[level] - ticks * middleRank);
    priceTies += (ticks * ticks - 1) * ticks;
    below += ticks;
    for (; quartileRank < below && quartiles.length < 3; quartileRank += (total - 1) / 4) {
      const towardsNext = quartileRank - (below - 1);
      quartiles.push(towardsNext > 0 ? price + towardsNext * (sorted[place + 1] - price) : price);
    }
  }
  const untied = (total * total - 1) * total;
  const spread = Math.sqrt((untied - priceTies) * (untied - profile.timeTies)) / 12;
  const { mean, deviation } = moments(levels, total);
  const statistics = {
    open: levels.price[0],
    high: sorted[sorted.length - 1],
    low: sorted[0],
    close: profile.close,
    mean,
    deviation,
    q1: quartiles[0],
    median: quartiles[1],
    q3: quartiles[2],
    trend: spread > 0 ? covariance / spread : 0,
  };
  clearLevels(levels);
  profile.ticks = profile.timeTies = 0;
  return statistics;
}
