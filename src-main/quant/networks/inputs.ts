import type { LabelledRows } from '../models/learner';
import { cutWindows } from '../sequences/cut-windows';
import { windowCount, windowSize } from '../sequences/sequence-rows';
import type { InputShape } from './architecture';

/** So many rows of every column stay in the cache while they are turned. */
const TILE_ROWS = 64;

export type InputRows = Pick<LabelledRows, 'features' | 'sequence'>;

/** Rows as a network reads them. */
export interface Inputs {
  count: number;
  /** [rows, steps, width], in a new array. */
  cut(rows: Uint32Array): Float32Array;
}

export function inputShapeOf({ features, sequence }: InputRows): InputShape {
  if (!sequence) return { steps: 1, width: features.length };
  return { steps: sequence.steps, width: windowSize(sequence) / sequence.steps };
}

/** Windows are cut only when asked for. Features are laid out a row at a time, since a batch takes rows at random. */
export function inputsOf({ features, sequence }: InputRows): Inputs {
  if (sequence) return { count: windowCount(sequence), cut: (rows) => cutWindows(sequence, rows) };
  const [count, width] = [features[0]?.length ?? 0, features.length];
  const cells = new Float32Array(count * width);
  for (let first = 0; first < count; first += TILE_ROWS) {
    const end = Math.min(count, first + TILE_ROWS);
    for (let k = 0; k < width; k++) {
      const column = features[k];
      for (let row = first; row < end; row++) cells[row * width + k] = column[row];
    }
  }
  return {
    count,
    cut(rows) {
      const batch = new Float32Array(rows.length * width);
      rows.forEach((row, place) => batch.set(cells.subarray(row * width, (row + 1) * width), place * width));
      return batch;
    },
  };
}
