import type { FormulaFunction } from '../operation';

export const beta: FormulaFunction = {
  signature: 'beta(series, against, length)',
  help: 'The least-squares slope of one series against another; 0 if the other is constant.',
  group: 'Rolling statistics',
  example: 'beta(logReturn(high, 1), logReturn(close, 1), 50)',
  formula: 'ratioOf(covariance(series, against, length), spread * spread)',
  where: { spread: 'beyondRounding(std(against, length), against)' },
};
