import type { Workshop } from '../learner';
import { preciseVectors } from './precise-vectors';

/** A column is dependent if less than this share of it lies outside the others: float32 rounding, and no more. */
const LEAST_INDEPENDENCE = 1e-6;

/**
 * Returns what solves a square least-squares problem, given row by row with the targets as one more column.
 * Where columns are dependent it gives the shortest solution, as the pseudo-inverse does.
 */
export function shortestSolver({ arena, crew }: Workshop, count: number): (square: Float64Array) => number[] {
  const { layOut, dot, addMultiple, scale } = preciseVectors(arena);
  const width = count + 1;
  const columns = layOut(width, width);
  const equations = layOut(width, count);
  const targets = columns[count];

  /** Pivoted, modified Gram-Schmidt (Björck, 1967): an equation for each independent column. Returns their right sides. */
  function triangulate(): number[] {
    const remaining = new Set(Array(count).keys());
    const sides: number[] = [];
    while (remaining.size > 0) {
      crew.throwIfStopped();
      let pivot = -1;
      let largest = LEAST_INDEPENDENCE ** 2;
      for (const column of remaining) {
        const size = dot(columns[column], columns[column]);
        if (size > largest) [pivot, largest] = [column, size];
      }
      if (!remaining.delete(pivot)) break;
      const equation = equations[sides.length].fill(0);
      const direction = columns[pivot];
      scale(direction, 1 / (equation[pivot] = Math.sqrt(largest)));
      const project = (column: Float64Array): number => {
        const part = dot(direction, column);
        addMultiple(column, -part, direction);
        return part;
      };
      for (const column of remaining) equation[column] = project(columns[column]);
      sides.push(project(targets));
    }
    return sides;
  }

  /** Makes the equations orthonormal from the last up, which is back substitution if there are enough of them. */
  function substitute(sides: number[]): Float64Array {
    const solution = equations[count].fill(0);
    for (let last = sides.length - 1; last >= 0; last--) {
      crew.throwIfStopped();
      const direction = equations[last];
      const length = Math.sqrt(dot(direction, direction));
      scale(direction, 1 / length);
      const side = sides[last] / length;
      addMultiple(solution, side, direction);
      for (let other = 0; other < last; other++) {
        const part = dot(direction, equations[other]);
        addMultiple(equations[other], -part, direction);
        sides[other] -= part * side;
      }
    }
    return solution;
  }

  return (square) => {
    columns.forEach((column, own) => {
      column.fill(0);
      for (let row = 0; row < width; row++) column[row] = square[row * width + own];
    });
    const lengths = columns.slice(0, count).map((column) => Math.sqrt(dot(column, column)) || 1);
    lengths.forEach((length, own) => scale(columns[own], 1 / length));
    const solution = substitute(triangulate());
    return lengths.map((length, own) => solution[own] / length + 0);
  };
}
