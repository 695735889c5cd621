import type { FormulaFunction } from '../operation';

export const chaikinFlow: FormulaFunction = {
  signature: 'chaikinFlow(length)',
  help: 'Chaikin money flow: where bars close in their range, from -1 to 1, weighted by volume.',
  group: 'Volume and order flow',
  example: 'chaikinFlow(20)',
  reads: ['high', 'low', 'close', 'volume'],
  formula:
    'ratioOf(sum(ratioOf(close - low - (high - close), high - low) * volume, length), sum(volume, length))',
};
