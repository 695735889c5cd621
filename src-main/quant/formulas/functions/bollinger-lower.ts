import type { FormulaFunction } from '../operation';

export const bollingerLower: FormulaFunction = {
  signature: 'bollingerLower(series, length, width = 2)',
  help: 'The lower Bollinger band: the mean less that many standard deviations.',
  group: 'Trend',
  example: 'close / bollingerLower(close, 20, 2.5)',
  formula: 'sma(series, length) - width * std(series, length)',
};
