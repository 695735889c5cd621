import type { Arena } from '../../kernels/arena';
import { PANEL_ROWS, rowStart, sealRows, type PackedRows } from '../../kernels/matrix';
import type { Standardiser } from '../linear/standardiser';

/** Squares of this, summed over any number of features, stay within float32. */
export const FARTHEST = 1e15;

/** Each mean, rounded to a power of two near its deviation, so that whole numbers lose nothing and ties stay ties. */
export function centresOf({ means, scales }: Standardiser): number[] {
  return Array.from(means, (mean, feature) => {
    const step = 2 ** -Math.ceil(Math.log2(scales[feature]));
    return Math.fround(scales[feature] > 0 ? step * Math.round(mean / step) : mean) + 0;
  });
}

/** A value measured from its feature's centre, which keeps float32 distances precise. */
export const centred = (value: number, centre: number): number =>
  Math.fround(Math.max(-FARTHEST, Math.min(value - centre, FARTHEST)));

/** Fills `target` with centred rows, from row `first` on. */
export function packCentred(
  arena: Arena,
  features: ArrayLike<number>[],
  centres: ArrayLike<number>,
  first: number,
  target: PackedRows,
): PackedRows {
  const { cells, rows, depth } = target;
  features.forEach((column, feature) => {
    const centre = centres[feature];
    for (let row = 0; row < rows; row++) {
      cells[rowStart(row, depth) + PANEL_ROWS * feature] = centred(column[first + row], centre);
    }
  });
  sealRows(arena, target);
  return target;
}
