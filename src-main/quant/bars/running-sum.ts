import type { Measure } from '#shared/schema/bars';
import type { TickChunk } from '../ticks/segment';
import { totalsKernelFor } from '../ticks/totals-kernel';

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

/** Adds one measure of a chunk's ticks to running sums. It holds until the kernel is pointed at another segment. */
export class Summer {
  private readonly linked: ReturnType<typeof totalsKernelFor>;
  private readonly totalsAt: number;

  constructor(
    { segment, arena }: TickChunk,
    private readonly measure: Measure,
  ) {
    this.linked = totalsKernelFor(segment, arena);
    this.totalsAt = this.linked.totals.byteOffset | 0;
  }

  /**
   * Adds ticks of [from, to) up to the one that brings the sum to the limit, but at least one, and returns the place
   * after the last one added. Blocks that fall short of the limit are added whole.
   */
  addUpTo(sum: RunningSum, from: number, to: number, limit: number): number {
    if (this.measure === 'tick') {
      const count = Math.min(to - from, Math.max(1, Math.ceil(limit - sum.ticks))) | 0;
      sum.ticks += count;
      return from + count;
    }
    const { kernel, totals } = this.linked;
    totals[0] = sum.ticks;
    totals[2] = sum.small;
    totals[4] = sum.large;
    const end = kernel.addUpTo(this.totalsAt, this.measure === 'dollar' ? 1 : 0, from, to, limit);
    sum.ticks = totals[0];
    sum.small = totals[2];
    sum.large = totals[4];
    return end;
  }
}
