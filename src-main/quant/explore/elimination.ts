/** Columns are reduced in blocks of this many, so that each step is fetched from memory once for the block. */
const BLOCK = 16;

/** One step of Gaussian elimination with partial pivoting. Step k clears what lies below row k. */
interface Step {
  column: number;
  swap: number;
  /** The reduced column down to its pivot, and the multipliers below it. */
  cells: Float64Array;
}

export interface Combination {
  columns: number[];
  factors: number[];
}

function pivotOf(cells: Float64Array, { swap }: Step, row: number): number {
  const pivot = cells[swap];
  cells[swap] = cells[row];
  return (cells[row] = pivot);
}

function applyStep(step: Step, row: number, targets: Float64Array[]): void {
  const { cells } = step;
  let at = 0;
  for (; at + 4 <= targets.length; at += 4) {
    const [a, b, c, d] = [targets[at], targets[at + 1], targets[at + 2], targets[at + 3]];
    const [ofA, ofB] = [pivotOf(a, step, row), pivotOf(b, step, row)];
    const [ofC, ofD] = [pivotOf(c, step, row), pivotOf(d, step, row)];
    for (let below = row + 1; below < cells.length; below++) {
      const multiplier = cells[below];
      a[below] -= ofA * multiplier;
      b[below] -= ofB * multiplier;
      c[below] -= ofC * multiplier;
      d[below] -= ofD * multiplier;
    }
  }
  for (const target of targets.slice(at)) {
    const pivot = pivotOf(target, step, row);
    for (let below = row + 1; below < cells.length; below++) target[below] -= pivot * cells[below];
  }
}

function backSubstitute(steps: Step[], reduced: Float64Array): Combination {
  const factors = reduced.slice(0, steps.length);
  for (let row = steps.length - 1; row >= 0; row--) {
    const { cells } = steps[row];
    const factor = (factors[row] /= cells[row]);
    for (let above = 0; above < row; above++) factors[above] -= factor * cells[above];
  }
  return { columns: steps.map(({ column }) => column), factors: [...factors] };
}

/**
 * Goes through the columns in the order given, and yields each that the earlier independent ones add up to, within
 * `tolerance`. After each block it yields null, for the caller to check for a cancel.
 */
export function* eliminate(
  vectors: Float64Array[],
  columns: number[],
  tolerance: number,
): Generator<[number, Combination] | null> {
  const steps: Step[] = [];
  for (let first = 0; first < columns.length; first += BLOCK) {
    const block = columns.slice(first, first + BLOCK).map((column) => vectors[column].slice());
    steps.forEach((step, row) => applyStep(step, row, block));
    for (const [at, cells] of block.entries()) {
      const [column, row] = [columns[first + at], steps.length];
      let swap = row;
      for (let below = row; below < cells.length; below++)
        if (Math.abs(cells[below]) > Math.abs(cells[swap])) swap = below;
      if (Math.abs(cells[swap]) <= tolerance) {
        yield [column, backSubstitute(steps, cells)];
        continue;
      }
      const step = { column, swap, cells };
      const pivot = pivotOf(cells, step, row);
      for (let below = row + 1; below < cells.length; below++) cells[below] /= pivot;
      steps.push(step);
      applyStep(step, row, block.slice(at + 1));
    }
    yield null;
  }
}
