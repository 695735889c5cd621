import type { Address } from '../../kernels/arena';
import growerKernel from '../../kernels/trees/grower.as.ts?wasm';
import type { Workshop } from '../learner';
import type { BinnedFeatures } from './binned-features';
import type { Tree } from './tree';

interface Kernel {
  prepare(
    rows: number,
    trainRows: number,
    features: number,
    thresholds: Address,
    columns: Address,
    grouped: Address,
    leaves: number,
  ): void;
  examineGroup(group: number): void;
  grow(
    gradients: Address,
    hessians: Address,
    scores: Address,
    minLeafRows: number,
    l2: number,
    tree: Address,
  ): number;
}

export interface TreeRules {
  leaves: number;
  minLeafRows: number;
  l2: number;
  /** A leaf's value, from the sums over its training rows. */
  leafValue(gradient: number, hessian: number): number;
}

/** Grows a tree, and adds it to the scores of all rows, watched ones included. */
export type GrowTree = (gradients: Float32Array, hessians: Float32Array, scores: Float32Array) => Tree;

export function treeGrower(
  { table, arena, crew }: Workshop,
  binned: BinnedFeatures,
  rules: TreeRules,
): GrowTree {
  const { leaves, minLeafRows, l2, leafValue } = rules;
  const kernel = arena.link<Kernel>(growerKernel, {
    reserve: (bytes: number) => arena.reserve(bytes),
    examineGroups: crew.loop(binned.groupCount, (group) => kernel.examineGroup(group)),
    leafValue,
  });
  const { thresholds, columns, grouped } = binned;
  kernel.prepare(table.rows, table.trainRows, table.features.length, thresholds, columns, grouped, leaves);
  const integers = arena.array(Int32Array, 5 * leaves);
  const floats = new Float32Array(integers.buffer, integers.byteOffset, integers.length);

  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const list = (lists: Int32Array | Float32Array, which: number, length: number): number[] =>
    Array.from(lists.subarray(which * leaves, which * leaves + length)).map((value) => value + 0);

  return ({ byteOffset: gradients }, { byteOffset: hessians }, { byteOffset: scores }) => {
    const splits = kernel.grow(gradients, hessians, scores, minLeafRows, l2, integers.byteOffset) - 1;
    return {
      features: list(integers, 0, splits),
      thresholds: list(floats, 1, splits),
      left: list(integers, 2, splits),
      right: list(integers, 3, splits),
      values: list(floats, 4, splits + 1),
    };
  };
}
