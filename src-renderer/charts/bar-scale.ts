import type {
  ChartOptionsImpl,
  IHorzScaleBehavior,
  InternalHorzScaleItem,
  InternalHorzScaleItemKey,
  Mutable,
  TickMark,
  TickMarkWeightValue,
  TimeMark,
  TimeScalePoint,
} from 'lightweight-charts';
import { DAY, HOUR, isoTime, MILLISECOND, MINUTE, SECOND, type Micros } from '#shared/time';

const MONTH_NAMES = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const dateOf = (clock: Micros): Date => new Date(clock / MILLISECOND);
const monthName = (clock: Micros): string => MONTH_NAMES[dateOf(clock).getUTCMonth()];

interface Level {
  /** Changes from one bar to the next where a mark of this level is due. */
  period(clock: Micros): number;
  label(clock: Micros): string;
}

function every(length: Micros, labelEnd: number): Level {
  return {
    period: (clock) => Math.floor(clock / length),
    label: (clock) => isoTime(clock).slice(11, labelEnd),
  };
}

/** A mark's weight is its place here. Where marks compete for room, the heavier stays. */
const LEVELS: Level[] = [
  every(MILLISECOND, 23),
  ...[SECOND, 10 * SECOND].map((length) => every(length, 19)),
  ...[MINUTE, 5 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 12 * HOUR].map((length) => every(length, 16)),
  {
    period: (clock) => Math.floor(clock / DAY),
    label: (clock) => `${dateOf(clock).getUTCDate()} ${monthName(clock)}`,
  },
  { period: (clock) => dateOf(clock).getUTCMonth(), label: monthName },
  { period: (clock) => dateOf(clock).getUTCFullYear(), label: (clock) => isoTime(clock).slice(0, 4) },
];

const barOf = (item: InternalHorzScaleItem | number): number => item as number;
const itemOf = (bar: number): InternalHorzScaleItem => bar as unknown as InternalHorzScaleItem;

/** A horizontal axis keyed by bar number, since many bars can share a time, and labelled by the clock. */
export class BarScale implements IHorzScaleBehavior<number> {
  #options = {} as ChartOptionsImpl<number>;

  /**
   * @param clockOf The wall-clock time at which a drawn candle closed.
   * @param hasRoom Whether a label under that candle would be whole.
   */
  constructor(
    private readonly clockOf: (bar: number) => Micros,
    private readonly hasRoom: (bar: number) => boolean,
  ) {}

  options(): ChartOptionsImpl<number> {
    return this.#options;
  }

  setOptions(options: ChartOptionsImpl<number>): void {
    this.#options = options;
  }

  preprocessData(): void {}

  updateFormatter(): void {}

  convertHorzItemToInternal = itemOf;

  createConverterToInternalObj(): typeof itemOf {
    return itemOf;
  }

  key(item: InternalHorzScaleItem | number): InternalHorzScaleItemKey {
    return item as InternalHorzScaleItemKey;
  }

  cacheKey(item: InternalHorzScaleItem): number {
    return this.hasRoom(barOf(item)) ? this.clockOf(barOf(item)) : Infinity;
  }

  formatHorzItem(item: InternalHorzScaleItem): string {
    return isoTime(this.clockOf(barOf(item)))
      .slice(0, 19)
      .replace('T', ' ');
  }

  formatTickmark({ time, weight }: TickMark): string {
    return this.hasRoom(barOf(time)) ? LEVELS[weight].label(this.clockOf(barOf(time))) : '';
  }

  maxTickMarkWeight(marks: TimeMark[]): TickMarkWeightValue {
    return Math.max(...marks.map(({ weight }) => weight)) as TickMarkWeightValue;
  }

  fillWeightsForPoints(points: readonly Mutable<TimeScalePoint>[], start: number): void {
    for (let index = Math.max(start, 1); index < points.length; index++) {
      const before = this.clockOf(barOf(points[index - 1].time));
      const clock = this.clockOf(barOf(points[index].time));
      let weight = LEVELS.length - 1;
      while (weight > 0 && LEVELS[weight].period(before) === LEVELS[weight].period(clock)) weight--;
      points[index].timeWeight = weight as TickMarkWeightValue;
    }
  }
}
