import type { FormulaFunction, Series } from '../operation';

/** Quong and Soudack (1989). */
export const mfi: FormulaFunction = {
  signature: 'mfi(length)',
  help: 'The money flow index: the percentage of traded value on bars whose typical price rose, among those where it moved.',
  expand(build, _inputs, length) {
    const extremes = build.apply('+', [build.column('high'), build.column('low')]);
    const typical = build.apply('/', [
      build.apply('+', [extremes, build.column('close')]),
      build.constant(3),
    ]);
    const flow = build.apply('*', [typical, build.column('volume')]);
    const meanFlowWhere = (comparison: string): Series => {
      const holds = build.apply(comparison, [typical, build.apply('lag', [typical], 1)]);
      return build.apply('sma', [build.apply('*', [holds, flow])], length);
    };
    return build.apply('percentOf', [meanFlowWhere('>'), meanFlowWhere('!=')]);
  },
};
