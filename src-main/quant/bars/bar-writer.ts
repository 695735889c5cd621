import type { Micros } from '#shared/time';
import { BAR_COLUMNS, type BarColumn, type Bars } from './bars';
import type { Accumulator } from './open-bar';

const FIRST_CAPACITY = 2 ** 15;

function barsOf(column: (name: BarColumn) => Float64Array): Bars {
  return Object.fromEntries(BAR_COLUMNS.map((name) => [name, column(name)])) as Bars;
}

/** Collects finished bars. */
export class BarWriter {
  count = 0;
  private bars = barsOf(() => new Float64Array(FIRST_CAPACITY));

  constructor(private readonly multiplier: number) {}

  add(
    { bar, volume, value, high, low }: Accumulator,
    openTime: Micros,
    closeTime: Micros,
    threshold: number,
  ): void {
    if (this.count === this.bars.open.length) this.grow();
    const { bars } = this;
    const row = this.count++;
    bars.openTime[row] = openTime;
    bars.closeTime[row] = closeTime;
    bars.open[row] = bar.open;
    bars.high[row] = high;
    bars.low[row] = low;
    bars.close[row] = bar.close;
    bars.volume[row] = volume;
    bars.value[row] = value * this.multiplier;
    bars.ticks[row] = bar.ticks;
    bars.vwap[row] = (bar.adjustedValue ?? value) / volume;
    bars.lastTick[row] = bar.lastTick;
    bars.threshold[row] = threshold;
  }

  /** Notes that a bound on its length closed the latest bar. */
  markBounded(): void {
    this.bars.bounded[this.count - 1] = 1;
  }

  finish(): Bars {
    return barsOf((name) => this.bars[name].subarray(0, this.count));
  }

  private grow(): void {
    const full = this.bars;
    this.bars = barsOf(() => new Float64Array(2 * this.count));
    for (const name of BAR_COLUMNS) this.bars[name].set(full[name]);
  }
}
