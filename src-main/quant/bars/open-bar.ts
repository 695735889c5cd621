import type { Micros } from '#shared/time';
import type { Address } from '../kernels/arena';
import type { TickChunk, TickSegment } from '../ticks/segment';
import { totalsKernelFor } from '../ticks/totals-kernel';

/** The bar being built, for every bar type. */
export interface OpenBar {
  ticks: number;
  lastTick: number;
  firstTime: Micros;
  lastTime: Micros;
  open: number;
  close: number;
  /** Volume, value, high and low, as the kernel lays them out. */
  totals: number[];
  /** The sum of adjusted price × size, where prices are adjusted. The totals hold the value really traded. */
  adjustedValue: number | null;
}

const HIGH = 6;
const NEGATED_LOW = 7;

export function emptyBar(): OpenBar {
  return {
    ticks: 0,
    lastTick: 0,
    firstTime: 0,
    lastTime: 0,
    open: 0,
    close: 0,
    totals: [],
    adjustedValue: null,
  };
}

/** Adds one chunk's ticks to an open bar. Until `save`, the bar's totals are in the ticks' memory. */
export class Accumulator {
  private readonly segment: TickSegment;
  private readonly addRun: (totals: Address, from: number, to: number) => void;
  private readonly totalsAt: Address;
  private readonly totals: Float64Array;

  constructor(
    readonly bar: OpenBar,
    { segment, arena }: TickChunk,
  ) {
    const { kernel, totals } = totalsKernelFor(segment, arena);
    this.addRun = kernel.addRun;
    this.totalsAt = totals.byteOffset | 0;
    this.segment = segment;
    this.totals = totals;
    totals.set(bar.totals);
  }

  get volume(): number {
    return this.totals[4] + (this.totals[2] + this.totals[0]);
  }

  get value(): number {
    return this.totals[5] + (this.totals[3] + this.totals[1]);
  }

  get high(): number {
    return this.totals[HIGH];
  }

  get low(): number {
    return -this.totals[NEGATED_LOW];
  }

  /** Adds the ticks [from, to). A bar whose `ticks` is 0 starts afresh. */
  absorb(from: number, to: number): void {
    if (from === to) return;
    const { bar, segment } = this;
    if (bar.ticks === 0) this.begin(from);
    bar.ticks += to - from;
    bar.lastTick = segment.firstTick + to - 1;
    bar.lastTime = segment.time[to - 1];
    bar.close = segment.price[to - 1];
    this.addRun(this.totalsAt, from, to);
    if (bar.adjustedValue === null) return;
    for (let tick = from; tick < to; tick++) bar.adjustedValue += segment.price[tick] * segment.size[tick];
  }

  save(): void {
    this.bar.totals = [...this.totals];
  }

  private begin(tick: number): void {
    const { bar, segment, totals } = this;
    bar.firstTime = segment.openTime[tick];
    bar.open = segment.open[tick];
    bar.adjustedValue = segment.tradedPrice === segment.price ? null : 0;
    totals[0] = totals[1] = totals[2] = totals[3] = totals[4] = totals[5] = 0;
    totals[HIGH] = totals[NEGATED_LOW] = -Infinity;
  }
}
