import { linearKernel } from '../linear/linear-kernel';
import type { Workshop } from '../learner';
import { preciseVectors } from '../linear/precise-vectors';

/** A landmark that the others explain to within this would add only float32 rounding, and is left out. */
const LEAST_NOVELTY = 1e-5;

export interface LandmarkBasis {
  /** The centred landmarks, to be filled in. */
  points: Float64Array[];
  /** Rows that turn kernel values at the landmarks into orthonormal features. Those left over are 0. */
  whitening: Float64Array[];
  /** Inverts the pivoted Cholesky factor of the landmarks' kernel matrix. */
  compute(gamma: number): void;
}

export function landmarkBasis({ table, arena, crew }: Workshop, count: number): LandmarkBasis {
  const { layOut, squaredDistance, addMultiple, scale } = preciseVectors(arena);
  const { preciseDot } = linearKernel(arena);
  const points = layOut(count, table.features.length);
  const factor = layOut(count, count);
  const whitening = layOut(count, count);

  function compute(gamma: number): void {
    for (const row of [...factor, ...whitening]) row.fill(0);
    const novelty = new Float64Array(count).fill(1);
    for (let step = 0; step < count; step++) {
      crew.throwIfStopped();
      const pivot = novelty.indexOf(Math.max(...novelty));
      if (novelty[pivot] < LEAST_NOVELTY) return;
      const size = Math.sqrt(novelty[pivot]);
      novelty[pivot] = 0;
      for (let other = 0; other < count; other++) {
        if (novelty[other] === 0) continue;
        const kernel = Math.exp(-gamma * squaredDistance(points[pivot], points[other]));
        const known = preciseDot(factor[pivot].byteOffset, factor[other].byteOffset, 8 * Math.ceil(step / 8));
        novelty[other] -= (factor[other][step] = (kernel - known) / size) ** 2;
      }
      const row = whitening[step];
      row[pivot] = 1;
      for (let earlier = 0; earlier < step; earlier++)
        addMultiple(row, -factor[pivot][earlier], whitening[earlier]);
      scale(row, 1 / size);
    }
  }

  return { points, whitening, compute };
}
