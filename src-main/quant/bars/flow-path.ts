import type { Measure } from '#shared/schema/bars';
import { PATH, POSITION, RUNG_FIGURES, WEIGHTS } from '../kernels/flow-layout';
import type { TickChunk } from '../ticks/segment';
import { FIGURE_BYTES, type FlowKernel, type TickRule, flowKernelFor, saveTickRule } from './flow-kernel';
import { RUNGS } from './threshold-ladder';

/**
 * Two running totals. For runs they are all that was bought and all that was sold; for imbalance, buys less sales
 * and its negative. Either way, a bar closes when one of them has risen by the threshold.
 */
export type Totals = [buyers: number, sellers: number];

export interface Flow extends TickRule {
  measure: Measure;
  /** What a unit of a sale, of an unknown side and of a buy adds to the totals. */
  weights: number[];
  totals: Totals;
}

export function startFlow(measure: Measure, isRun: boolean, multiplier: number): Flow {
  const own = measure === 'dollar' ? multiplier : 1;
  const other = isRun ? 0 : -own;
  return { measure, weights: [other, own, 0, 0, own, other], totals: [0, 0], lastPrice: null, lastMove: 0 };
}

/** The totals after each tick of a chunk, a piece at a time. Places count from the piece's first tick. */
export class FlowPath {
  private readonly kernel: FlowKernel;
  private readonly work: Float64Array;
  /** Room for a ladder, where the kernel can see it. */
  readonly ladder: Float64Array;
  private count = 0;

  constructor(
    private readonly flow: Flow,
    private readonly chunk: TickChunk,
  ) {
    ({ kernel: this.kernel, work: this.work, ladder: this.ladder } = flowKernelFor(flow, chunk.arena));
    this.work.set(flow.totals, POSITION / FIGURE_BYTES);
    this.work.set(flow.weights, WEIGHTS / FIGURE_BYTES);
  }

  /** Moves the flow on through the next piece, the ticks [from, to). */
  trace(from: number, to: number): void {
    const { flow, work } = this;
    const { price, side, size, tradedPrice } = this.chunk.segment;
    const skipped = from * FIGURE_BYTES;
    const sizes = flow.measure === 'tick' ? 0 : size.byteOffset + skipped;
    const traded = flow.measure === 'dollar' ? tradedPrice.byteOffset + skipped : 0;
    this.count = to - from;
    this.kernel.trace(
      work.byteOffset,
      price.byteOffset + skipped,
      side.byteOffset + from,
      sizes,
      traded,
      this.count,
    );
    flow.totals = this.totalsAt(this.count - 1);
    saveTickRule(flow, work);
  }

  /** Counts the totals from 0 again. Returns where a bar that began at `start` then began. */
  restart(start: Totals): Totals {
    const { ladder, flow } = this;
    const [buyers, sellers] = flow.totals;
    for (let at = 0; at < ladder.length; at += RUNG_FIGURES) {
      ladder[at] -= buyers;
      ladder[at + 1] -= sellers;
    }
    flow.totals = [0, 0];
    this.work.set(flow.totals, POSITION / FIGURE_BYTES);
    return [start[0] - buyers, start[1] - sellers];
  }

  totalsAt(place: number): Totals {
    const at = PATH / FIGURE_BYTES + 2 * place;
    return [this.work[at], this.work[at + 1]];
  }

  /** The first place in [from, to) at which either total is `rise` above `start`; `to` if there is none. */
  firstReach(from: number, to: number, start: Totals, rise: number): number {
    return this.kernel.firstReach(this.work.byteOffset, from, to, start[0] + rise, start[1] + rise);
  }

  /** Counts the piece's bars for each rung of `ladder`. */
  countBars(): void {
    this.kernel.countBars(this.work.byteOffset, this.count, this.ladder.byteOffset, RUNGS);
  }
}
