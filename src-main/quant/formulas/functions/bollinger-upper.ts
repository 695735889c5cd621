import type { FormulaFunction } from '../operation';

export const bollingerUpper: FormulaFunction = {
  signature: 'bollingerUpper(series, length, width = 2)',
  help: 'The upper Bollinger band: the mean plus that many standard deviations.',
  group: 'Trend',
  example: 'close / bollingerUpper(close, 20)',
  formula: 'sma(series, length) + width * std(series, length)',
};
