import { type Micros, durationMicros } from '#shared/time';
import { firstAtLeast } from '../first-at-least';

/** Each row's label spans [time, knownTime], ends included. Rows are in time order, and may share a time. */
export interface LabelSpans {
  time: Float64Array;
  knownTime: Float64Array;
}

/** A time, ends included, that no training label may touch. */
export interface BarredSpan {
  start: Micros;
  end: Micros;
}

/** Gives the last instant of the embargo after a block, from when its labels end and how long the longest is. */
export type Embargo = (end: Micros, longestLabel: Micros) => Micros;

/** For a block that only earlier rows may train for. */
export const FOR_EVER: Embargo = () => Infinity;

/** How far back a sequence model's input reaches: so many of the study's bars, or so long, whichever is further. */
export interface InputWindow {
  bars: number;
  span: Micros;
  /** How many bars before its row's own the input may end. */
  barsBehind: number;
}

function barsAfter(time: Micros, bars: number, closeTime: Float64Array): Micros {
  return bars === 0 ? time : (closeTime[firstAtLeast(closeTime, time + 1) + bars - 1] ?? Infinity);
}

/** A duration, a number of the bars that close at `closeTime`, or by default the longest label and then the longest window. */
export function embargoOf(
  setting: number | string | undefined,
  closeTime: Float64Array,
  windows: InputWindow[] = [],
): Embargo {
  if (typeof setting === 'string') return (end) => end + durationMicros(setting);
  if (setting !== undefined) return (end) => barsAfter(end, setting, closeTime);
  return (end, longestLabel) => {
    const after = end + longestLabel;
    return Math.max(
      after,
      ...windows.flatMap(({ bars, span, barsBehind }) => [
        barsAfter(after + span, barsBehind, closeTime),
        barsAfter(after, bars + barsBehind, closeTime),
      ]),
    );
  };
}

/** What holding out a block of rows bars. */
export function barredSpan(
  block: Uint32Array,
  { time, knownTime }: LabelSpans,
  embargo: Embargo,
): BarredSpan {
  let start: Micros = Infinity;
  let end: Micros = -Infinity;
  let longestLabel: Micros = 0;
  for (const row of block) {
    start = Math.min(start, time[row]);
    end = Math.max(end, knownTime[row]);
    longestLabel = Math.max(longestLabel, knownTime[row] - time[row]);
  }
  return { start, end: embargo(end, longestLabel) };
}

/** Those of `rows` whose labels share no instant with a barred span. López de Prado (2018), section 7.4. */
export function purge(rows: Uint32Array, barred: BarredSpan[], { time, knownTime }: LabelSpans): Uint32Array {
  return barred.reduce(
    (kept, { start, end }) => kept.filter((row) => knownTime[row] < start || time[row] > end),
    rows,
  );
}
