import { type LeftOut, OUTCOMES, type SpreadToll, type Task } from '#shared/results/labels';
import type { Micros } from '#shared/time';
import type { Bars } from '../bars/bars';
import type { TickReader } from '../ticks/find-ticks';

/** The bits of `Labels.flags`. */
export const FLAGS = {
  /** One candle reached both barriers. */
  ambiguous: 1,
  /** The path crosses a gap in the data. */
  gap: 2,
} as const;

/** Labelled events in time order, as columns of one length. Columns may be shared, so a finished one is never changed. */
export interface Labels {
  bar: Uint32Array;
  /** The bar that holds the exit. It equals the bar count for the unfinished last one. */
  exitBar: Uint32Array;
  time: Float64Array;
  /** `time`, unless there is a delay. */
  entryTime: Float64Array;
  exitTime: Float64Array;
  /** When the label became final. Purging goes by this. */
  knownTime: Float64Array;
  /** On quotes, the prices that were dealt at: a short's if `side` or `label` is −1, else a long's. */
  entryPrice: Float64Array;
  exitPrice: Float64Array;
  /** Infinite where there is no barrier. */
  upper: Float64Array;
  lower: Float64Array;
  /** A meta-label's side, 1 or −1; otherwise 0. */
  side: Int8Array;
  /**
   * After the spread and costs, as a share of the entry; NaN for an entry at or below 0. With a side it is the trade's
   * gain. Without, a fall is negative, and is what a short gained.
   */
  netReturn: Float64Array;
  /** The change in price from entry to exit, times any side, before spread and costs. On a random walk its mean is 0. */
  move: Float64Array;
  /** A place in `OUTCOMES`. */
  outcome: Uint8Array;
  /** A sum of `FLAGS`. */
  flags: Uint8Array;
  label: Float64Array;
  /** The label without the spread; NaN where none is paid. */
  midLabel: Float64Array;
  /** The label if nothing changed after the event: 0 for a return, the present value for a level, else NaN. */
  unchanged: Float64Array;
  /**
   * The number behind the label: a forward return in its unit, a forward mean, a formula's value, a trend's t-value
   * (its best window is `exitBar` − `bar`). NaN for barriers and extrema.
   */
  statistic: Float64Array;
}

/** A formula's value at each bar, NaN if missing, and how many bars ahead it reads. */
export interface Series {
  values: Float64Array;
  lead: number;
}

export interface LabelInputs {
  bars: Bars;
  /** Ascending bar numbers. */
  events: Uint32Array;
  /** Every tick up to and including this time is in the data. */
  completeUntil: Micros;
  isQuotes: boolean;
  /** What the settings name: the side of a meta-label, the series of a forward mean, or the label's own formula. */
  series?: Series;
}

/** What one type of label makes of the events. */
export interface Findings {
  labels: Labels;
  leftOut: LeftOut;
  /** Only where the spread is paid. */
  spread?: SpreadToll;
}

export interface Labelled extends Findings {
  task: Task;
}

/** Yields a reader for each pass over the ticks that it needs, and goes on once that has been fed. */
export type Labelling<Result = Findings> = Generator<TickReader, Result, void>;

export function noneLeftOut(): LeftOut {
  return { warmUp: 0, pastEnd: 0, noTicks: 0, flat: 0, noSide: 0, missing: 0 };
}

/** Room for this many labels. */
export function blankLabels(count: number): Labels {
  const zeros = (): Float64Array => new Float64Array(count);
  return {
    bar: new Uint32Array(count),
    exitBar: new Uint32Array(count),
    time: zeros(),
    entryTime: zeros(),
    exitTime: zeros(),
    knownTime: zeros(),
    entryPrice: zeros(),
    exitPrice: zeros(),
    upper: zeros().fill(Infinity),
    lower: zeros().fill(-Infinity),
    side: new Int8Array(count),
    netReturn: zeros(),
    move: zeros(),
    outcome: new Uint8Array(count),
    flags: new Uint8Array(count),
    label: zeros(),
    midLabel: zeros().fill(NaN),
    unchanged: zeros(),
    statistic: zeros().fill(NaN),
  };
}

const [FLAT, UP, DOWN] = (['flat', 'up', 'down'] as const).map((name) => OUTCOMES.indexOf(name));

/** Sets what follows from the prices of a label that has no barriers. */
export function setMove(labels: Labels, row: number): void {
  const entry = labels.entryPrice[row];
  const exit = labels.exitPrice[row];
  labels.move[row] = exit - entry;
  labels.netReturn[row] = entry > 0 ? exit / entry - 1 : NaN;
  labels.outcome[row] = exit > entry ? UP : exit < entry ? DOWN : FLAT;
}
