import type { FormulaFunction } from '../operation';

/** Amihud (2002). */
export const amihud: FormulaFunction = {
  signature: 'amihud(length)',
  help: "Amihud's illiquidity: the mean absolute log return for each unit of traded value.",
  group: 'Volume and order flow',
  example: 'amihud(20)',
  reads: ['close', 'value'],
  formula: 'sma(abs(logReturn(close, 1)) / value, length)',
};
