import type { FormulaFunction } from '../operation';

/** Lambert (1980). */
export const cci: FormulaFunction = {
  signature: 'cci(length)',
  help: "The commodity channel index: the typical price's distance from its mean, in units of 0.015 mean deviations.",
  group: 'Momentum',
  example: 'cci(20)',
  reads: ['high', 'low', 'close'],
  formula:
    'ratioOf(typical - centre, 0.015 * beyondRounding(meanDeviation(typical, centre, length), centre))',
  where: {
    typical: '(high + low + close) / 3',
    centre: 'sma(typical, length)',
  },
};
