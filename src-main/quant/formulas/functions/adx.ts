import type { FormulaFunction, Rolling, Series } from '../operation';

interface Movement {
  length: number;
  /** Bars since the last missing one, up to twice `length`. */
  seen: number;
  upward: number;
  downward: number;
  index: number;
}

/** Wilder's smoothing of the upward and downward movement, and then of their imbalance, started as TA-Lib starts it. */
export const directionalIndex: Rolling<Movement> = {
  warmUp: (length) => 2 * length - 2,
  start: (length) => ({ length, seen: 0, upward: NaN, downward: NaN, index: NaN }),
  advance(movement, output, up, down) {
    const { length } = movement;
    const weight = 1 / length;
    const ready = 2 * length - 1;
    let { seen, upward, downward, index } = movement;
    for (let i = 0; i < output.length; i++) {
      if (seen === 0) upward = downward = index = 0;
      if (seen <= ready) seen++;
      const kept = seen < length ? 1 : 1 - weight;
      upward = upward * kept + up[i];
      downward = downward * kept + down[i];
      const total = upward + downward;
      if (Number.isNaN(total)) seen = 0;
      // The true range divides both directional indicators, so it cancels here.
      if (seen >= length && total > 0) {
        const imbalance = (100 * Math.abs(upward - downward)) / total;
        index += weight * (seen > ready ? imbalance - index : imbalance);
      }
      output[i] = seen >= ready ? index : NaN;
    }
    Object.assign(movement, { seen, upward, downward, index });
  },
};

/** Wilder (1978). */
export const adx: FormulaFunction = {
  signature: 'adx(length)',
  help: 'The average directional index: the strength of the trend in either direction, from 0 to 100.',
  expand(build, _inputs, length) {
    const [high, low] = [build.column('high'), build.column('low')];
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
