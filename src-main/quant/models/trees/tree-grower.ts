import type { Address } from '../../kernels/arena';
import growerKernel from '../../kernels/trees/grower.as.ts?wasm';
import { GROUP_FEATURES } from '../../kernels/trees/histogram-layout';
import type { Workshop } from '../learner';
import type { BinnedFeatures } from './binned-features';
import { readTree, SPLIT_LISTS, type GrownTree } from './tree';

type Bins = [thresholds: Address, columns: Address, grouped: Address];
type Rules = [minLeafRows: number, maxDepth: number, l1: number, l2: number, minGain: number];

interface Kernel {
  prepare(
    ...args: [rows: number, trainRows: number, features: number, ...Bins, used: Address, leaves: number]
  ): void;
  examineGroup(group: number): void;
  grow(
    ...args: [gradients: Address, hessians: Address, scores: Address, used: Address, ...Rules, tree: Address]
  ): number;
}

export interface TreeRules {
  leaves: number;
  minLeafRows: number;
  maxDepth?: number;
  l1: number;
  l2: number;
  minGain: number;
  /** A leaf's value, from the sums over its training rows. */
  leafValue(gradient: number, hessian: number): number;
}

export interface TreeGrower {
  /** 1 for each training row, and each feature, that the next tree may learn from; 0 for the others. */
  usedRows: Uint8Array;
  usedFeatures: Int32Array;
  /** Grows a tree, and adds it to the scores of all rows, unused and watched ones included. */
  grow(gradients: Float32Array, hessians: Float32Array, scores: Float32Array): GrownTree;
}

export function treeGrower(
  { table, arena, crew }: Workshop,
  binned: BinnedFeatures,
  { leaves, minLeafRows, maxDepth = leaves, l1, l2, minGain, leafValue }: TreeRules,
): TreeGrower {
  const { rows, trainRows, features } = table;
  const groupCount = Math.ceil(features.length / GROUP_FEATURES);
  const kernel = arena.link<Kernel>(growerKernel, {
    reserve: (bytes: number) => arena.reserve(bytes),
    examineGroups: crew.loop(groupCount, (group) => kernel.examineGroup(group)),
    leafValue,
  });
  const usedRows = arena.array(Uint8Array, trainRows);
  const lanes = arena.array(Int32Array, groupCount * GROUP_FEATURES);
  const { thresholds, columns, grouped } = binned;
  kernel.prepare(rows, trainRows, features.length, thresholds, columns, grouped, lanes.byteOffset, leaves);
  const lists = arena.array(Int32Array, (SPLIT_LISTS + 1) * leaves);
  const rules: Rules = [minLeafRows, maxDepth, l1, l2, minGain];

  return {
    usedRows,
    usedFeatures: lanes.subarray(0, features.length),
    grow({ byteOffset: gradients }, { byteOffset: hessians }, { byteOffset: scores }) {
      lanes.fill(0, features.length);
      const count = kernel.grow(gradients, hessians, scores, usedRows.byteOffset, ...rules, lists.byteOffset);
      return readTree(lists, leaves, count, 1);
    },
  };
}
