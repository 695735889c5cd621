import type { Address } from '../../kernels/arena';
import binsKernel from '../../kernels/bins.as.ts?wasm';
import { BINS, GROUP_FEATURES } from '../../kernels/histogram-layout';
import type { Workshop } from '../learner';

interface Kernel {
  sort(column: Address, rows: number, sorted: Address, spare: Address, counters: Address): void;
  chooseThresholds(sorted: Address, rows: number, thresholds: Address): void;
  assignBins(column: Address, rows: number, thresholds: Address, bins: Address, grouped: Address): void;
}

/** A table's features as one byte a value. The bins come from the training rows alone. */
export interface BinnedFeatures {
  /** For each feature, the highest value of each bin. */
  thresholds: Float32Array[];
  /** For each feature, the bin of each row. */
  columns: Address[];
  /** The same bins for each group of features, row by row. */
  groups: Uint8Array[];
  /** Fills in all of the above. */
  compute(): void;
}

export function binnedFeatures({ table, arena, crew }: Workshop): BinnedFeatures {
  const { features, rows, trainRows } = table;
  const kernel = arena.link<Kernel>(binsKernel);
  const thresholds = features.map(() => arena.array(Float32Array, BINS));
  const columns = features.map(() => arena.reserve(rows));
  const groups = Array.from({ length: Math.ceil(features.length / GROUP_FEATURES) }, () =>
    arena.array(Uint8Array, rows * GROUP_FEATURES),
  );
  const { sorted, spare, counters } = Array.from({ length: crew.seats }, () => ({
    sorted: arena.reserve(4 * trainRows),
    spare: arena.reserve(4 * trainRows),
    counters: arena.reserve(4 * 1024),
  }))[crew.seat];

  const compute = crew.loop(groups.length, (group) => {
    const first = group * GROUP_FEATURES;
    const count = Math.min(GROUP_FEATURES, features.length - first);
    // The last group is made up with constant features, which offer no split.
    if (count < GROUP_FEATURES) groups[group].fill(0);
    for (let place = 0; place < count; place++) {
      const values = features[first + place].byteOffset;
      const edges = thresholds[first + place].byteOffset;
      kernel.sort(values, trainRows, sorted, spare, counters);
      kernel.chooseThresholds(sorted, trainRows, edges);
      kernel.assignBins(values, rows, edges, columns[first + place], groups[group].byteOffset + place);
    }
  });
  return { thresholds, columns, groups, compute };
}
