import { loops } from '../loops';
import type { FormulaFunction, Rolling, Series } from '../operation';

export const directionalIndex: Rolling = {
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

/** Wilder (1978). */
export const adx: FormulaFunction = {
  signature: 'adx(length)',
  help: 'The average directional index: the strength of the trend in either direction, from 0 to 100.',
  reads: ['high', 'low'],
  expand(build, [high, low], length) {
    const rise = build.apply('-', [high, build.apply('lag', [high], 1)]);
    const fall = build.apply('-', [build.apply('lag', [low], 1), low]);
    const ifLarger = (move: Series, other: Series): Series => {
      const counts = build.apply('*', [
        build.apply('>', [move, other]),
        build.apply('>', [move, build.constant(0)]),
      ]);
      return build.apply('*', [counts, move]);
    };
    return build.apply('directionalIndex', [ifLarger(rise, fall), ifLarger(fall, rise)], length);
  },
};
