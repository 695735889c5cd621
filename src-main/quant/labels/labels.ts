import type { LeftOut } from '#shared/results/labels';
import type { Micros } from '#shared/time';
import type { Bars } from '../bars/bars';
import type { SegmentOutline, TickChunk } from '../ticks/segment';

/** Labelled events in time order, as columns of one length. */
export interface Labels {
  bar: Uint32Array;
  /** The bar that holds the exit. It equals the bar count for the unfinished last one. */
  exitBar: Uint32Array;
  time: Float64Array;
  exitTime: Float64Array;
  /** When the label became final. Purging goes by this. */
  knownTime: Float64Array;
  entryPrice: Float64Array;
  exitPrice: Float64Array;
  upper: Float64Array;
  lower: Float64Array;
  /** A place in `OUTCOMES`. */
  outcome: Uint8Array;
  label: Float64Array;
  /** The label if nothing changed after the event: 0 for a return, the present value for a level, else NaN. */
  unchanged: Float64Array;
}

export interface LabelInputs {
  bars: Bars;
  events: Uint32Array;
  /** Every tick up to and including this time is in the data. */
  completeUntil: Micros;
}

/** Labels a study's events as it is fed the ticks, in order. */
export interface Labeller {
  needs(segment: SegmentOutline): boolean;
  advance(chunk: TickChunk): void;
  finish(): { labels: Labels; leftOut: LeftOut };
}
