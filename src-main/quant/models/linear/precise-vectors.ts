import type { Arena } from '../../kernels/arena';
import { linearKernel } from './linear-kernel';

/** Arithmetic on float64 vectors in an arena. Their lengths are multiples of 8, as the kernels need. */
export interface PreciseVectors {
  /** Writes nothing, so the values are arbitrary. Each is at least as long as asked. */
  layOut(count: number, length: number): Float64Array[];
  dot(left: Float64Array, right: Float64Array): number;
  squaredDistance(left: Float64Array, right: Float64Array): number;
  addMultiple(target: Float64Array, factor: number, other: Float64Array): void;
  scale(vector: Float64Array, factor: number): void;
}

export function preciseVectors(arena: Arena): PreciseVectors {
  const { preciseDot, preciseDistance, addMultiple } = linearKernel(arena);
  return {
    layOut(count, length) {
      const stride = 8 * Math.ceil(length / 8);
      const cells = arena.array(Float64Array, count * stride);
      return Array.from({ length: count }, (_, at) => cells.subarray(at * stride, (at + 1) * stride));
    },
    dot: (left, right) => preciseDot(left.byteOffset, right.byteOffset, left.length),
    squaredDistance: (left, right) => preciseDistance(left.byteOffset, right.byteOffset, left.length),
    addMultiple: (target, factor, other) =>
      addMultiple(target.byteOffset, factor, other.byteOffset, target.length),
    scale(vector, factor) {
      for (let at = 0; at < vector.length; at++) vector[at] *= factor;
    },
  };
}
