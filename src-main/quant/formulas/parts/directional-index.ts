import { loops } from '../loops';
import type { Operation } from '../operation';

/** Wilder's mean of the imbalance between smoothed upward and downward movement. */
export const directionalIndex: Operation = {
  signature: 'directionalIndex(up, down, length)',
  warmUp: (length) => 2 * length - 2,
  memorySize: () => 4,
  advance: (memory, [length], output, up, down) =>
    loops().directionalIndex(
      memory.byteOffset,
      length,
      output.byteOffset,
      up.byteOffset,
      down.byteOffset,
      output.byteLength,
    ),
};
