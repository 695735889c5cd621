import type { Address } from '../../kernels/arena';
import type { Workshop } from '../learner';
import type { BinnedFeatures } from './binned-features';
import { LeafRows, type RowRange } from './leaf-rows';
import { SplitFinder, type Candidate, type Split, type SplitRules, type Sums } from './split-finder';
import type { Tree } from './tree';

/** A leaf with less curvature than this would take a Newton step that means nothing. */
const LEAST_HESSIAN = 1e-3;
/** A smaller gain is rounding. */
const LEAST_GAIN = 1e-7;
/** Leaves whose histograms do not fit in this have both children summed from their rows. */
const KEPT_HISTOGRAM_BYTES = 128 * 2 ** 20;

export interface TreeShape {
  leaves: number;
  minLeafRows: number;
  l2: number;
}

interface Leaf extends Candidate, RowRange {
  /** The side and index of the split that leads here; null at the root. */
  link: { side: number[]; split: number } | null;
}

/** Grows trees on gradients and hessians, always splitting the leaf that gains most (Ke et al., 2017). */
export class TreeGrower {
  readonly #tableRows: number;
  readonly #rows: LeafRows;
  readonly #finder: SplitFinder;
  readonly #histograms: Address;
  /** The last histogram, shared by all leaves that come too late to keep one. */
  readonly #passing: Address;

  constructor(
    workshop: Workshop,
    private readonly binned: BinnedFeatures,
    private readonly shape: TreeShape,
  ) {
    this.#tableRows = workshop.table.rows;
    this.#rows = new LeafRows(workshop);
    this.#finder = new SplitFinder(workshop, binned);
    const { histogramBytes } = this.#finder;
    const kept = Math.min(shape.leaves, Math.floor(KEPT_HISTOGRAM_BYTES / histogramBytes));
    this.#histograms = workshop.arena.reserve((kept + 1) * histogramBytes);
    this.#passing = this.#histograms + kept * histogramBytes;
  }

  /**
   * Grows a tree, and adds it to the scores of all rows, watched ones included.
   * @param valueOf Gives a leaf's value from the sums over its training rows.
   */
  grow(
    gradients: Float32Array,
    hessians: Float32Array,
    scores: Float32Array,
    valueOf: (gradient: number, hessian: number) => number,
  ): Tree {
    const { sums, gradientScale, hessianScale } = this.#rows.restart(gradients, hessians);
    const rules: SplitRules = {
      l2: this.shape.l2 * hessianScale,
      leastRows: Math.min(this.shape.minLeafRows, sums.rows),
      leastHessian: Math.min(Math.ceil(LEAST_HESSIAN * hessianScale), sums.hessian + 1),
      leastGain: (LEAST_GAIN * gradientScale ** 2) / hessianScale,
    };
    const tree: Tree = { features: [], thresholds: [], left: [], right: [], values: [] };
    const leaves: Leaf[] = [
      { sums, histogram: this.#histograms, split: null, begin: 0, end: this.#tableRows, link: null },
    ];
    this.#examine(rules, leaves[0], null);

    while (leaves.length < this.shape.leaves) {
      const index = mostGainful(leaves);
      const parent = leaves[index];
      if (!parent.split) break;
      const { left, right } = this.#divide(tree, parent, parent.split);
      leaves[index] = left;
      leaves.push(right);
      if (leaves.length < this.shape.leaves) this.#examineChildren(rules, left, right, leaves.length - 1);
    }

    leaves.forEach((leaf, index) => {
      if (leaf.link) leaf.link.side[leaf.link.split] = ~index;
      const value = valueOf(leaf.sums.gradient / gradientScale, leaf.sums.hessian / hessianScale);
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      tree.values.push(Math.fround(value) + 0);
      this.#rows.addToScores(leaf, scores, value);
    });
    return tree;
  }

  #divide(tree: Tree, parent: Leaf, { feature, bin, left }: Split): { left: Leaf; right: Leaf } {
    const split = tree.features.push(feature) - 1;
    tree.thresholds.push(this.binned.thresholds[feature][bin] + 0);
    tree.left.push(0);
    tree.right.push(0);
    if (parent.link) parent.link.side[parent.link.split] = split;

    const { sums, histogram, begin, end } = parent;
    const middle = this.#rows.divide(parent, this.binned.columns[feature], bin);
    const right: Sums = {
      gradient: sums.gradient - left.gradient,
      hessian: sums.hessian - left.hessian,
      rows: sums.rows - left.rows,
    };
    return {
      left: { sums: left, histogram, split: null, begin, end: middle, link: { side: tree.left, split } },
      right: { sums: right, histogram, split: null, begin: middle, end, link: { side: tree.right, split } },
    };
  }

  /** The larger child takes over its parent's histogram, and the smaller gets the one at `slot`. */
  #examineChildren(rules: SplitRules, left: Leaf, right: Leaf, slot: number): void {
    const smaller = left.sums.rows <= right.sums.rows ? left : right;
    const larger = smaller === left ? right : left;
    if (larger.sums.rows < 2 * rules.leastRows) return;
    smaller.histogram = Math.min(this.#histograms + slot * this.#finder.histogramBytes, this.#passing);
    const parentKept = larger.histogram !== this.#passing;
    this.#examine(rules, smaller, parentKept ? larger : null);
    if (!parentKept) this.#examine(rules, larger, null);
  }

  #examine(rules: SplitRules, leaf: Leaf, sibling: Leaf | null): void {
    this.#finder.examine(rules, this.#rows.cells(leaf, leaf.sums.rows), leaf, sibling);
  }
}

function mostGainful(leaves: Leaf[]): number {
  let best = 0;
  for (let index = 1; index < leaves.length; index++) {
    if ((leaves[index].split?.gain ?? 0) > (leaves[best].split?.gain ?? 0)) best = index;
  }
  return best;
}
