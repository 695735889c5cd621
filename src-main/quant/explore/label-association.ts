import type { Association } from '#shared/results/explore';
import { evenSample, rowRange } from '../row-numbers';
import { maximalInformation, ordered } from '../statistics/maximal-information';
import { momentsOf } from '../statistics/moments';
import { categoriesOf, informationOfTable, quantileBins } from '../statistics/mutual-information';
import { take } from '../take';

/** The best of unrelated columns beats all of this many turns 1 time in 40, and so on either of two measures 1 in 20. */
export const TURNS = 39;
/** A turn moves the labels by at least this share of the rows, to part them from the features that made them. */
const LEAST_TURN = 0.1;

export interface LabelToMatch {
  label: Float64Array;
  isClass: boolean;
  /** MIC costs far more than the other measures, so it takes fewer rows and turns. */
  micRows: number;
  micTurns: number;
}

export interface ColumnAssociation {
  found: Association;
  /** The most against the labels turned round in time, which keeps their overlap and the column's own memory. */
  luck: Association;
}

/** 0, and then the turns. */
function offsets(rows: number, turns: number): number[] {
  const shareOf = (turn: number): number => LEAST_TURN + ((1 - 2 * LEAST_TURN) * (turn + 0.5)) / turns;
  return [0, ...Array.from({ length: turns }, (_, turn) => Math.round(rows * shareOf(turn)))];
}

/** With a sum of 0 and a sum of squares of 1; all 0 if constant. */
function unitVector(values: Float64Array): Float64Array {
  const { mean, second, count } = momentsOf(values);
  const scale = second > 0 ? 1 / Math.sqrt(second * count) : 0;
  const unit = new Float64Array(count);
  for (let row = 0; row < count; row++) unit[row] = (values[row] - mean) * scale;
  return unit;
}

function twice(values: ArrayLike<number>): Float64Array {
  const doubled = new Float64Array(2 * values.length);
  doubled.set(values);
  doubled.set(values, values.length);
  return doubled;
}

/** Gives the way to measure any column against this label. */
export function associationWith({
  label,
  isClass,
  micRows,
  micTurns,
}: LabelToMatch): (values: Float64Array) => ColumnAssociation {
  const rows = label.length;
  const classes = isClass ? [...new Set(label)] : undefined;
  const labelBins = classes ? Uint32Array.from(label, (one) => classes.indexOf(one)) : quantileBins(label);
  const width = categoriesOf(labelBins);
  const [labels, labelCells] = [twice(unitVector(label)), new Uint32Array(twice(labelBins))];
  const sample = evenSample(rowRange(0, rows), micRows);
  const sampled = twice(take(label, sample));
  const micLabels = offsets(sample.length, micTurns).map((offset) =>
    ordered(sampled.subarray(offset, offset + sample.length)),
  );

  function measure(unit: Float64Array, cells: Uint32Array, joint: Uint32Array, offset: number): number[] {
    joint.fill(0);
    let correlation = 0;
    for (let row = 0; row < rows; row++) {
      correlation += unit[row] * labels[row + offset];
      joint[cells[row] + labelCells[row + offset]]++;
    }
    return [correlation, informationOfTable(joint, width, rows)];
  }

  return (values) => {
    const [unit, cells] = [unitVector(values), quantileBins(values)];
    const joint = new Uint32Array(categoriesOf(cells) * width);
    for (let row = 0; row < rows; row++) cells[row] *= width;
    const [[correlation, information], ...turned] = offsets(rows, TURNS).map((offset) =>
      measure(unit, cells, joint, offset),
    );
    const column = ordered(take(values, sample));
    const [mic, ...turnedMics] = micLabels.map((turnedLabel) => maximalInformation(column, turnedLabel));
    return {
      found: { correlation, information, mic },
      luck: {
        correlation: Math.max(...turned.map(([one]) => Math.abs(one))),
        information: Math.max(...turned.map(([, one]) => one)),
        mic: Math.max(...turnedMics),
      },
    };
  };
}
