import type { FormulaFunction } from '../operation';

/** Quong and Soudack (1989). */
export const mfi: FormulaFunction = {
  signature: 'mfi(length)',
  help: 'The money flow index: the percentage of traded value on bars whose typical price rose, among those where it moved.',
  group: 'Volume and order flow',
  example: 'mfi(14)',
  reads: ['high', 'low', 'close', 'volume'],
  formula: 'percentOf(sma((typical > before) * flow, length), sma((typical != before) * flow, length))',
  where: {
    typical: '(high + low + close) / 3',
    before: 'lag(typical, 1)',
    flow: 'typical * volume',
  },
};
