import {
  FIGURES,
  VALUE,
  VOLUME,
  LARGE_BITS,
  LARGE_BLOCK,
  SMALL_BITS,
  SMALL_BLOCK,
  type TickSegment,
} from '../ticks/segment';

export type Measure = 'tick' | 'volume' | 'dollar';

/**
 * A sum in three parts: the ticks of the current small block, the small blocks of the current large one, and the
 * large blocks before. A block's summary is then the very number that its ticks would have added, so the sum is
 * the same to the last bit however the ticks were cut into chunks.
 */
export interface RunningSum {
  ticks: number;
  small: number;
  large: number;
}

export function emptySum(): RunningSum {
  return { ticks: 0, small: 0, large: 0 };
}

export function clearSum(sum: RunningSum): void {
  sum.ticks = sum.small = sum.large = 0;
}

export function totalOf(sum: RunningSum): number {
  return sum.large + (sum.small + sum.ticks);
}

/**
 * Adds ticks of [from, to) up to the one that brings the sum to the limit, but at least one, and returns the place
 * after the last one added. Blocks that fall short of the limit are added whole.
 */
export function addUpTo(
  sum: RunningSum,
  measure: Measure,
  segment: TickSegment,
  from: number,
  to: number,
  limit: number,
): number {
  if (measure === 'tick') {
    const count = Math.min(to - from, Math.max(1, Math.ceil(limit - sum.ticks))) | 0;
    sum.ticks += count;
    return from + count;
  }
  const isValue = measure === 'dollar';
  const { tradedPrice, size, levels } = segment;
  const figure = isValue ? VALUE : VOLUME;
  const smallFigures = levels[0].figures;
  const largeFigures = levels[1].figures;
  let { ticks, small, large } = sum;
  let tick = from;
  do {
    if ((tick & (SMALL_BLOCK - 1)) === 0) {
      small += ticks;
      ticks = 0;
      if ((tick & (LARGE_BLOCK - 1)) === 0) {
        large += small;
        small = 0;
        for (; tick + LARGE_BLOCK <= to; tick += LARGE_BLOCK) {
          const next = large + largeFigures[(tick >> LARGE_BITS) * FIGURES + figure];
          if (next >= limit) break;
          large = next;
        }
      }
      const largeEnd = (tick | (LARGE_BLOCK - 1)) + 1;
      for (const end = Math.min(to, largeEnd); tick + SMALL_BLOCK <= end; tick += SMALL_BLOCK) {
        const next = small + smallFigures[(tick >> SMALL_BITS) * FIGURES + figure];
        if (large + next >= limit) break;
        small = next;
      }
      if (tick === largeEnd) continue;
    }
    for (const end = Math.min(to, (tick | (SMALL_BLOCK - 1)) + 1); tick < end;) {
      ticks += isValue ? tradedPrice[tick] * size[tick] : size[tick];
      tick++;
      if (large + (small + ticks) >= limit) break;
    }
  } while (tick < to && large + (small + ticks) < limit);
  sum.ticks = ticks;
  sum.small = small;
  sum.large = large;
  return tick;
}
