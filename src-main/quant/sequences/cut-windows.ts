import { type SequenceRows, type WindowScaling, shapeOf, windowSize } from './sequence-rows';

/** Copies the features [from, to) of every channel. */
function copyFeatures(
  sequence: SequenceRows,
  ends: Uint32Array[],
  from: number,
  to: number,
  rows: ArrayLike<number>,
  into: Float32Array,
): void {
  const { values, previous } = sequence;
  const { steps, channels, features } = shapeOf(sequence);
  const width = channels * features;
  for (let row = 0; row < rows.length; row++) {
    for (let channel = 0; channel < channels; channel++) {
      let place = ends[channel][rows[row]];
      let at = ((row + 1) * steps - 1) * width + channel * features;
      for (let step = 0; step < steps; step++, at -= width, place = previous[place]) {
        const source = place * features;
        for (let feature = from; feature < to; feature++) into[at + feature] = values[source + feature];
      }
    }
  }
}

function scale({ centre, factor, limit }: WindowScaling, windows: Float32Array): void {
  const size = centre.length;
  for (let first = 0; first < windows.length; first += size) {
    for (let at = 0; at < size; at++) {
      const score = Math.fround(windows[first + at] - centre[at]) * factor[at];
      windows[first + at] = score > limit ? limit : score < -limit ? -limit : score;
    }
  }
}

/** Writes [rows, steps, channels × features], oldest step first, at the start of `into`, and gives that part of it. */
export function cutWindows(
  sequence: SequenceRows,
  rows: ArrayLike<number>,
  into: Float32Array = new Float32Array(rows.length * windowSize(sequence)),
): Float32Array {
  const { ends, features, swapped, scaling } = sequence;
  const windows = into.subarray(0, rows.length * windowSize(sequence));
  copyFeatures(sequence, ends, 0, features.length, rows, windows);
  if (swapped) copyFeatures(sequence, swapped.ends, swapped.feature, swapped.feature + 1, rows, windows);
  if (scaling) scale(scaling, windows);
  return windows;
}
