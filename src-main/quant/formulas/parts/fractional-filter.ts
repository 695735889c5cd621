import { BLOCK, SPECTRA, SPECTRUM_BYTES } from '../../kernels/filter-layout';
import { fractionalWeights } from '../fractional-weights';
import { loops } from '../loops';
import type { Rolling } from '../operation';

const CELL = Float64Array.BYTES_PER_ELEMENT;

/** Its parameters are how many values a result needs, how many of them have a weight, d, and the tolerance. */
export const fractionalFilter: Rolling = {
  warmUp: (reach) => reach - 1,
  memorySize: (reach) => (SPECTRA + 2 * SPECTRUM_BYTES * Math.ceil(reach / BLOCK)) / CELL,
  advance(memory, [reach, width, d, tolerance], output, series) {
    if (Number.isNaN(memory[0])) {
      // The kernel reads up to a block of zeros after the last block of weights.
      const weights = memory.fill(0).subarray(-BLOCK * (Math.ceil(width / BLOCK) + 1));
      weights.set(fractionalWeights(d, tolerance));
      loops().startFilter(memory.byteOffset, width, weights.byteOffset);
    }
    loops().advanceFilter(
      memory.byteOffset,
      width,
      reach,
      output.byteOffset,
      output.byteLength,
      series.byteOffset,
    );
  },
};
