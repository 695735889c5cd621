import type { Operation } from '../operation';

/** The number of each bar, from 0. Its input only keeps it from being taken for a constant. */
export const barCount: Operation = {
  warmUp: () => 0,
  memorySize: () => 1,
  advance(seen, _parameters, output) {
    const first = seen[0] || 0;
    for (let i = 0; i < output.length; i++) output[i] = first + i;
    seen[0] = first + output.length;
  },
};
