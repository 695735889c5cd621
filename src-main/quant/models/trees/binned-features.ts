import type { Address } from '../../kernels/arena';
import binsKernel from '../../kernels/trees/bins.as.ts?wasm';
import { BINS, GROUP_FEATURES } from '../../kernels/trees/histogram-layout';
import type { Workshop } from '../learner';

interface Kernel {
  sort(column: Address, rows: number, sorted: Address, spare: Address, counters: Address): void;
  chooseThresholds(sorted: Address, rows: number, thresholds: Address): void;
  assignBins(column: Address, rows: number, thresholds: Address, bins: Address, grouped: Address): void;
}

/** A table's features as one byte a value. The bins come from the training rows alone. */
export interface BinnedFeatures {
  /** For each feature, the highest value of each bin. */
  thresholds: Address;
  /** For each feature, the bin of each row. */
  columns: Address;
  /** The same bins for each group of features, row by row. */
  grouped: Address;
  groupCount: number;
  /** Fills in the thresholds and the bins. */
  compute(): void;
}

export function binnedFeatures({ table, arena, crew }: Workshop): BinnedFeatures {
  const { features, rows, trainRows } = table;
  const kernel = arena.link<Kernel>(binsKernel);
  const groupCount = Math.ceil(features.length / GROUP_FEATURES);
  const groupBytes = rows * GROUP_FEATURES;
  const thresholds = arena.reserve(features.length * 4 * BINS);
  const columns = arena.reserve(features.length * rows);
  const grouped = arena.array(Uint8Array, groupCount * groupBytes);
  const { sorted, spare, counters } = Array.from({ length: crew.seats }, () => ({
    sorted: arena.reserve(4 * trainRows),
    spare: arena.reserve(4 * trainRows),
    counters: arena.reserve(4 * 1024),
  }))[crew.seat];

  const compute = crew.loop(groupCount, (group) => {
    const first = group * GROUP_FEATURES;
    const count = Math.min(GROUP_FEATURES, features.length - first);
    // The last group is made up with constant features, which offer no split.
    if (count < GROUP_FEATURES) grouped.fill(0, group * groupBytes);
    for (let place = 0, feature = first; place < count; place++, feature++) {
      const values = features[feature].byteOffset;
      const edges = thresholds + feature * 4 * BINS;
      const inGroup = grouped.byteOffset + group * groupBytes + place;
      kernel.sort(values, trainRows, sorted, spare, counters);
      kernel.chooseThresholds(sorted, trainRows, edges);
      kernel.assignBins(values, rows, edges, columns + feature * rows, inGroup);
    }
  });
  return { thresholds, columns, grouped: grouped.byteOffset, groupCount, compute };
}
