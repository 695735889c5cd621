import { firstAtLeast } from '../first-at-least';
import { advanceThrough, startFormulas } from '../formulas/advance';
import type { Schedule } from '../formulas/schedule';
import type { FormulaInputs } from '../formulas/scope';
import type { StoredBars } from './stored-bars';

/** The least magnitude that rounds to infinity in the float32 that models read. */
const TOO_LARGE = 2 ** 128 - 2 ** 103;

/** A schedule's results on the stored bars. */
export interface StoredFeatures {
  /** For each result, its value at each place, or NaN. They are parts of one buffer. */
  values: Float64Array[];
  /** 1 at each place where some result has no value. */
  gaps: Uint8Array;
}

/** The stored bars within one chunk, by their places in it. */
function offsetsIn(
  bars: Uint32Array,
  firstBar: number,
  length: number,
): { from: number; offsets: Int32Array } {
  const from = firstAtLeast(bars, firstBar);
  const offsets = new Int32Array(bars.subarray(from, firstAtLeast(bars, firstBar + length)));
  for (let at = 0; at < offsets.length; at++) offsets[at] -= firstBar;
  return { from, offsets };
}

function store(
  chunk: Float64Array,
  offsets: Int32Array,
  values: Float64Array,
  gaps: Uint8Array,
  firstPlace: number,
): void {
  for (let at = 0; at < offsets.length; at++) {
    const value = chunk[offsets[at]];
    if (Math.abs(value) < TOO_LARGE) values[firstPlace + at] = value;
    else {
      values[firstPlace + at] = NaN;
      gaps[firstPlace + at] = 1;
    }
  }
}

/** Whether no value is missing or too large, by the sum of their sizes: that is quicker than a test of each. */
function isClean(values: Float64Array): boolean {
  const { length } = values;
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < length; at += 4) {
    a += Math.abs(values[at]);
    b += Math.abs(values[at + 1]);
    c += Math.abs(values[at + 2]);
    d += Math.abs(values[at + 3]);
  }
  for (; at < length; at++) a += Math.abs(values[at]);
  return a + b + c + d < TOO_LARGE;
}

export function computeFeatures(
  schedule: Schedule,
  inputs: FormulaInputs,
  { bars, padding }: Omit<StoredBars, 'places'>,
  onChunk: (fraction: number) => void,
): StoredFeatures {
  const length = padding + bars.length;
  const count = schedule.steps.reduce((sum, { results }) => sum + results.length, 0);
  const block = new Float64Array(count * length);
  const values = Array.from({ length: count }, (_, result) =>
    block.subarray(result * length, (result + 1) * length).fill(NaN, 0, padding),
  );
  const gaps = new Uint8Array(length).fill(1, 0, padding);
  let kept = { firstBar: -1, from: 0, offsets: new Int32Array() as Int32Array };
  advanceThrough(startFormulas(schedule), inputs, (result, chunk, firstBar) => {
    if (firstBar !== kept.firstBar) {
      kept = { firstBar, ...offsetsIn(bars, firstBar, chunk.length) };
      onChunk(firstBar / inputs.closeTime.length);
    }
    const place = padding + kept.from;
    if (kept.offsets.length === chunk.length && isClean(chunk)) values[result].set(chunk, place);
    else store(chunk, kept.offsets, values[result], gaps, place);
  });
  return { values, gaps };
}
