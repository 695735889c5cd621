import { type Address, type Arena, onceForEach } from '../kernels/arena';
import { LAST_MOVE, LAST_PRICE, RUNG_FIGURES, WORK_BYTES } from '../kernels/flow-layout';
import compiled from '../kernels/flow.as.ts?wasm';
import { RUNGS } from './threshold-ladder';

export interface FlowKernel {
  addBuys(
    work: Address,
    prices: Address,
    flags: Address,
    sizes: Address,
    count: number,
    volume: number,
  ): number;
  trace(work: Address, prices: Address, flags: Address, sizes: Address, traded: Address, count: number): void;
  firstReach(work: Address, from: number, to: number, buyers: number, sellers: number): number;
  countBars(work: Address, count: number, ladder: Address, rungs: number): void;
}

/** What gives a side to a tick that has no flag. */
export interface TickRule {
  lastPrice: number | null;
  /** The sign of the last change of price, and 0 before the first. */
  lastMove: number;
}

export const FIGURE_BYTES = Float64Array.BYTES_PER_ELEMENT;

const linkedIn = onceForEach((arena) => ({
  kernel: arena.link<FlowKernel>(compiled),
  work: arena.array(Float64Array, WORK_BYTES / FIGURE_BYTES),
  ladder: arena.array(Float64Array, RUNGS * RUNG_FIGURES),
}));

/** The kernel and its work space, which carry on from this tick rule until the next call. */
export function flowKernelFor({ lastPrice, lastMove }: TickRule, arena: Arena): ReturnType<typeof linkedIn> {
  const linked = linkedIn(arena);
  linked.work[LAST_PRICE / FIGURE_BYTES] = lastPrice ?? NaN;
  linked.work[LAST_MOVE / FIGURE_BYTES] = lastMove;
  return linked;
}

/** After at least one tick. */
export function saveTickRule(rule: TickRule, work: Float64Array): void {
  rule.lastPrice = work[LAST_PRICE / FIGURE_BYTES];
  rule.lastMove = work[LAST_MOVE / FIGURE_BYTES];
}
