import type { Operation } from '../operation';

/** The series, missing on its first bars. */
export const withoutFirst: Operation = {
  warmUp: () => 0,
  memorySize: () => 1,
  advance(seen, [bars], output, series) {
    seen[0] ||= 0;
    output.set(series);
    output.fill(NaN, 0, Math.max(0, bars - seen[0]));
    seen[0] += output.length;
  },
};
