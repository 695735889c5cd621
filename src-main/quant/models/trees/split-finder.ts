import type { Address } from '../../kernels/arena';
import * as layout from '../../kernels/histogram-layout';
import histogramKernel from '../../kernels/histogram.as.ts?wasm';
import type { Workshop } from '../learner';
import type { BinnedFeatures } from './binned-features';

interface Kernel {
  build(histogram: Address, cells: Address, rows: number, grouped: Address): void;
  subtract(parent: Address, child: Address): void;
  search(
    histogram: Address,
    gradient: number,
    hessian: number,
    rows: number,
    l2: number,
    leastRows: number,
    leastHessian: number,
    toBeat: Address,
    split: Address,
  ): void;
}

/** Over some training rows, in the integer units of the tree being grown. */
export interface Sums {
  gradient: number;
  hessian: number;
  rows: number;
}

export interface Split {
  feature: number;
  /** The last bin that goes left. */
  bin: number;
  gain: number;
  left: Sums;
}

export interface Candidate {
  sums: Sums;
  histogram: Address;
  /** Its best split, once it has been examined and if it has one. */
  split: Split | null;
}

/** In the same units as the sums. */
export interface SplitRules {
  l2: number;
  leastRows: number;
  leastHessian: number;
  leastGain: number;
}

// What the leader tells the crew: these fields, then a histogram's address and its sums for each of two leaves.
const [CELLS, L2, LEAST_ROWS, LEAST_HESSIAN, HAS_SIBLING, LEAVES] = [0, 1, 2, 3, 4, 5];
const LEAF_FIELDS = 4;

/** Builds the histograms of leaves and finds their best splits, sharing the groups of features among a crew. */
export class SplitFinder {
  readonly histogramBytes: number;
  readonly #groups: Address[];
  readonly #kernel: Kernel;
  readonly #request: Float64Array;
  readonly #toBeat: Float32Array;
  readonly #records: Int32Array;
  readonly #merits: Float32Array;
  readonly #examineGroups: () => void;

  constructor({ arena, crew }: Workshop, { groups }: BinnedFeatures) {
    this.histogramBytes = groups.length * layout.GROUP_BYTES;
    this.#groups = groups.map((group) => group.byteOffset);
    this.#kernel = arena.link(histogramKernel);
    this.#request = arena.array(Float64Array, LEAVES + 2 * LEAF_FIELDS);
    this.#toBeat = arena.array(Float32Array, 2);
    this.#records = arena.array(Int32Array, 2 * groups.length * layout.SPLIT_FIELDS);
    this.#merits = new Float32Array(this.#records.buffer, this.#records.byteOffset, this.#records.length);
    this.#examineGroups = crew.loop(groups.length, (group) => this.#examineGroup(group));
  }

  /**
   * Sets the splits of a leaf, from the cells of its rows, and of its sibling if that is given.
   * The sibling's histogram must hold their parent's, and costs only a subtraction.
   */
  examine(rules: SplitRules, cells: Address, leaf: Candidate, sibling: Candidate | null): void {
    const request = this.#request;
    request[CELLS] = cells;
    request[L2] = rules.l2;
    request[LEAST_ROWS] = rules.leastRows;
    request[LEAST_HESSIAN] = rules.leastHessian;
    request[HAS_SIBLING] = sibling ? 1 : 0;
    this.#describe(0, leaf);
    if (sibling) this.#describe(1, sibling);
    this.#examineGroups();
    leaf.split = this.#bestSplit(0, leaf.sums, rules);
    if (sibling) sibling.split = this.#bestSplit(1, sibling.sums, rules);
  }

  #describe(side: number, { histogram, sums }: Candidate): void {
    const at = LEAVES + side * LEAF_FIELDS;
    this.#toBeat[side] = 0;
    this.#request[at] = histogram;
    this.#request[at + 1] = sums.gradient;
    this.#request[at + 2] = sums.hessian;
    this.#request[at + 3] = sums.rows;
  }

  #examineGroup(group: number): void {
    const request = this.#request;
    const built = request[LEAVES] + group * layout.GROUP_BYTES;
    for (let side = 0; side <= request[HAS_SIBLING]; side++) {
      const at = LEAVES + side * LEAF_FIELDS;
      const histogram = request[at] + group * layout.GROUP_BYTES;
      if (side === 0) this.#kernel.build(histogram, request[CELLS], request[at + 3], this.#groups[group]);
      else this.#kernel.subtract(histogram, built);
      this.#kernel.search(
        histogram,
        request[at + 1],
        request[at + 2],
        request[at + 3],
        request[L2],
        request[LEAST_ROWS],
        request[LEAST_HESSIAN],
        this.#toBeat.byteOffset + 4 * side,
        this.#records.byteOffset + 4 * recordOf(group, side),
      );
    }
  }

  #bestSplit(side: number, { gradient, hessian }: Sums, { l2, leastGain }: SplitRules): Split | null {
    let bestGroup = 0;
    let merit = 0;
    for (let group = 0; group < this.#groups.length; group++) {
      const groupMerit = this.#merits[recordOf(group, side) + layout.SPLIT_MERIT];
      if (groupMerit <= merit) continue;
      merit = groupMerit;
      bestGroup = group;
    }
    const bothSides = hessian + 2 * l2;
    const gain = merit * bothSides + gradient ** 2 * (1 / bothSides - 1 / (hessian + l2));
    if (!(gain > leastGain)) return null;

    const records = this.#records;
    const record = recordOf(bestGroup, side);
    const lane = records[record + layout.SPLIT_FEATURE];
    return {
      feature: bestGroup * layout.GROUP_FEATURES + lane,
      bin: records[record + layout.SPLIT_BIN],
      gain,
      left: {
        gradient: records[record + layout.SPLIT_GRADIENTS + lane],
        hessian: records[record + layout.SPLIT_HESSIANS + lane],
        rows: records[record + layout.SPLIT_COUNTS + lane],
      },
    };
  }
}

function recordOf(group: number, side: number): number {
  return (2 * group + side) * layout.SPLIT_FIELDS;
}
