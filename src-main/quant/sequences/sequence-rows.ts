import { take } from '../take';

/**
 * Turns a raw window into a network's input: clip((raw − centre) × factor, −limit, limit), in float32. `centre` and
 * `factor` are each [steps, channels × features], oldest step first.
 */
export interface WindowScaling {
  centre: number[];
  factor: number[];
  limit: number;
}

/** The names along a window's axes. Within a step, a channel's features lie together. */
export interface WindowLayout {
  steps: number;
  channels: string[];
  features: string[];
}

/** Bars, each held once however many windows it is in. A window is its last bar, and those before it in turn. */
export interface BarChains {
  /** Places × features. */
  values: Float32Array;
  /** For each place, that of the bar before it. */
  previous: Uint32Array;
}

/** The windows of some rows. Plain data. */
export interface SequenceRows extends WindowLayout, BarChains {
  /** For each channel, the place of each row's last bar. */
  ends: Uint32Array[];
  /** Fitted on a fold's training rows. Without it, windows are raw. */
  scaling?: WindowScaling;
  /** One feature that is read from other rows' windows, to measure its importance. */
  swapped?: { feature: number; ends: Uint32Array[] };
}

export interface SequenceShape {
  steps: number;
  channels: number;
  features: number;
}

export function shapeOf({ steps, channels, features }: WindowLayout): SequenceShape {
  return { steps, channels: channels.length, features: features.length };
}

/** How many numbers one row's window holds. */
export function windowSize({ steps, channels, features }: WindowLayout): number {
  return steps * channels.length * features.length;
}

export function windowCount({ ends }: SequenceRows): number {
  return ends[0].length;
}

/** Some of the rows. The bars are not copied. */
export function takeWindows(sequence: SequenceRows, rows: ArrayLike<number>): SequenceRows {
  const { ends, swapped } = sequence;
  return {
    ...sequence,
    ends: ends.map((places) => take(places, rows)),
    swapped: swapped && { ...swapped, ends: swapped.ends.map((places) => take(places, rows)) },
  };
}
