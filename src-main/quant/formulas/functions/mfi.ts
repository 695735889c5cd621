import type { FormulaFunction, Series } from '../operation';

/** Quong and Soudack (1989). */
export const mfi: FormulaFunction = {
  signature: 'mfi(length)',
  help: 'The money flow index: the percentage of traded value on bars whose typical price rose, among those where it moved.',
  reads: ['high', 'low', 'close', 'volume'],
  expand(build, [high, low, close, volume], length) {
    const extremes = build.apply('+', [high, low]);
    const typical = build.apply('/', [build.apply('+', [extremes, close]), build.constant(3)]);
    const flow = build.apply('*', [typical, volume]);
    const meanFlowWhere = (comparison: string): Series => {
      const holds = build.apply(comparison, [typical, build.apply('lag', [typical], 1)]);
      return build.apply('sma', [build.apply('*', [holds, flow])], length);
    };
    return build.apply('percentOf', [meanFlowWhere('>'), meanFlowWhere('!=')]);
  },
};
