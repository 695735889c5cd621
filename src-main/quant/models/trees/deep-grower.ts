import type { Address } from '../../kernels/arena';
import growerKernel from '../../kernels/trees/deep-grower.as.ts?wasm';
import { CELL_BYTES } from '../../kernels/trees/histogram-layout';
import type { Workshop } from '../learner';
import { ownScratch } from '../rounds';
import type { BinnedFeatures } from './binned-features';

type Labels = [rows: number, targets: Address, weights: Address];
type Bins = [rows: number, features: number, columns: Address, byRow: Address];

interface Kernel {
  prepareBag(
    ...args: [...Labels, scores: number, priors: Address, smoothing: number, scratch: Address]
  ): void;
  prepareFinder(...args: [...Bins, triedFeatures: number, scratch: Address]): number;
  prepareGrower(thresholds: Address, mostLeaves: number, maxDepth: number, scratch: Address): void;
  grow(seed: number, draws: number, minLeafRows: number, lists: Address, rowLeaves: Address): number;
}

export interface DeepRules {
  maxDepth: number;
  minLeafRows: number;
  mostLeaves: number;
  triedFeatures: number;
  /** How many rows are drawn with replacement; 0 takes every row once. */
  draws: number;
  /** Each leaf holds this much weight at the `priors`, one for each score, beside its rows. */
  smoothing: number;
  priors: Float64Array;
}

/** Grows a tree on the calling thread. Writes its lists and the leaf of every row, and returns its number of leaves. */
export type GrowDeepTree = (seed: number, lists: Int32Array, rowLeaves: Int32Array) => number;

export function deepGrower(workshop: Workshop, binned: BinnedFeatures, rules: DeepRules): GrowDeepTree {
  const { table, arena } = workshop;
  const { rows, trainRows, features, targets, weights } = table;
  const { maxDepth, mostLeaves, triedFeatures, draws, smoothing, priors } = rules;
  const kernel = arena.link<Kernel>(growerKernel);
  const scratch = (bytes: number): Address => ownScratch(workshop, () => arena.reserve(bytes));
  const labels: Labels = [trainRows, targets.byteOffset, weights.byteOffset];
  const bins: Bins = [rows, features.length, binned.columns, binned.grouped];

  const cells = scratch(2 * CELL_BYTES * trainRows + priors.byteLength);
  kernel.prepareBag(...labels, priors.length, priors.byteOffset, smoothing, cells);
  // The first call only measures.
  kernel.prepareFinder(...bins, triedFeatures, scratch(kernel.prepareFinder(...bins, triedFeatures, 0)));
  kernel.prepareGrower(binned.thresholds, mostLeaves, maxDepth, scratch(64 + mostLeaves));
  const minLeafRows = Math.min(rules.minLeafRows, trainRows);
  return (seed, lists, rowLeaves) =>
    kernel.grow(seed, draws, minLeafRows, lists.byteOffset, rowLeaves.byteOffset);
}
