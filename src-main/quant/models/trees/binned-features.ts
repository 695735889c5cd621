import type { Address } from '../../kernels/arena';
import binsKernel from '../../kernels/trees/bins.as.ts?wasm';
import { BINS, GROUP_FEATURES } from '../../kernels/trees/histogram-layout';
import type { Workshop } from '../learner';
import { ownScratch } from '../rounds';

interface Kernel {
  sort(column: Address, rows: number, sorted: Address, spare: Address, counters: Address): void;
  chooseThresholds(sorted: Address, rows: number, thresholds: Address): void;
  assignBins(
    column: Address,
    rows: number,
    thresholds: Address,
    bins: Address,
    grouped: Address,
    stride: number,
  ): void;
}

/** A table's features as one byte a value. The bins come from the training rows alone. */
export interface BinnedFeatures {
  /** For each feature, the highest value of each bin. */
  thresholds: Address;
  /** For each feature, the bin of each row. */
  columns: Address;
  /** The same bins for each group of features, row by row. */
  grouped: Address;
  /** Fills in the thresholds and the bins. */
  compute(): void;
}

/** The `layout` puts features in groups whose histograms are summed together, or all in one. */
export function binnedFeatures(workshop: Workshop, layout: 'groups' | 'rows'): BinnedFeatures {
  const { table, arena, crew } = workshop;
  const { features, rows, trainRows } = table;
  const kernel = arena.link<Kernel>(binsKernel);
  const width = layout === 'groups' ? GROUP_FEATURES : features.length;
  const groupBytes = rows * width;
  const thresholds = arena.reserve(features.length * 4 * BINS);
  const columns = arena.reserve(features.length * rows);
  const grouped = arena.array(Uint8Array, Math.ceil(features.length / width) * groupBytes);
  const { sorted, spare, counters } = ownScratch(workshop, () => ({
    sorted: arena.reserve(4 * trainRows),
    spare: arena.reserve(4 * trainRows),
    counters: arena.reserve(4 * 1024),
  }));

  const compute = crew.loop(Math.ceil(features.length / GROUP_FEATURES), (item) => {
    const first = item * GROUP_FEATURES;
    const group = Math.floor(first / width);
    const count = Math.min(GROUP_FEATURES, features.length - first);
    // The last group is made up with constant features, which offer no split.
    if (layout === 'groups' && count < width) grouped.fill(0, group * groupBytes);
    for (let feature = first; feature < first + count; feature++) {
      const values = features[feature].byteOffset;
      const edges = thresholds + feature * 4 * BINS;
      const inGroup = grouped.byteOffset + group * groupBytes + (feature % width);
      kernel.sort(values, trainRows, sorted, spare, counters);
      kernel.chooseThresholds(sorted, trainRows, edges);
      kernel.assignBins(values, rows, edges, columns + feature * rows, inGroup, width);
    }
  });
  return { thresholds, columns, grouped: grouped.byteOffset, compute };
}
