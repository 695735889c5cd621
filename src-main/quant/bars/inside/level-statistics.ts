import { LEVEL_FIGURES, type PriceLevels, RANK_SUM, TICKS } from './price-levels';

export interface PriceStatistics {
  open: number;
  high: number;
  low: number;
  close: number;
  mean: number;
  /** Divides by n. */
  deviation: number;
  q1: number;
  median: number;
  q3: number;
  /** Spearman's correlation of price with time; 0 if either is constant. */
  trend: number;
}

/** By linear interpolation between ranks. */
function quartilesOf(levels: PriceLevels, total: number): number[] {
  let at = 0;
  let upTo = levels[TICKS];
  return [1, 2, 3].map((quarter) => {
    const rank = (quarter * (total - 1)) / 4;
    while (upTo <= rank) upTo += levels[(at += LEVEL_FIGURES) + TICKS];
    const towardsNext = rank - (upTo - 1);
    return towardsNext > 0
      ? levels[at] + towardsNext * (levels[at + LEVEL_FIGURES] - levels[at])
      : levels[at];
  });
}

export function levelStatistics(
  levels: PriceLevels,
  { ticks: total, timeTies, open, close }: { ticks: number; timeTies: number; open: number; close: number },
): PriceStatistics {
  const [q1, median, q3] = quartilesOf(levels, total);
  const middleRank = (total - 1) / 2;
  // Prices are measured from the median, which is within a deviation of the mean, so no digits cancel.
  let sum = 0;
  let squares = 0;
  let below = 0;
  let covariance = 0;
  let priceTies = 0;
  for (let at = 0; at < levels.length; at += LEVEL_FIGURES) {
    const gap = levels[at] - median;
    const ticks = levels[at + TICKS];
    sum += ticks * gap;
    squares += ticks * gap * gap;
    covariance += (below + (ticks - 1) / 2 - middleRank) * (levels[at + RANK_SUM] - ticks * middleRank);
    priceTies += (ticks * ticks - 1) * ticks;
    below += ticks;
  }
  const untied = (total * total - 1) * total;
  const spread = Math.sqrt((untied - priceTies) * (untied - timeTies)) / 12;
  return {
    open,
    high: levels[levels.length - LEVEL_FIGURES],
    low: levels[0],
    close,
    mean: median + sum / total,
    deviation: Math.sqrt(squares / total - (sum / total) ** 2),
    q1,
    median,
    q3,
    trend: spread > 0 ? covariance / spread : 0,
  };
}
