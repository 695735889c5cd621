import type { FormulaFunction } from '../operation';

export const correlation: FormulaFunction = {
  signature: 'correlation(first, second, length)',
  help: "Pearson's correlation of the last values of two series; 0 if either is constant.",
  group: 'Rolling statistics',
  example: 'correlation(close, volume, 50)',
  formula: 'clip(ratioOf(covariance(first, second, length), firstSpread * secondSpread), -1, 1)',
  where: {
    firstSpread: 'beyondRounding(std(first, length), first)',
    secondSpread: 'beyondRounding(std(second, length), second)',
  },
};
