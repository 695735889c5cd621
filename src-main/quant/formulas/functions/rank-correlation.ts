import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const rankCorrelation: FormulaFunction = {
  signature: 'rankCorrelation(first, second, length)',
  help: "Spearman's correlation of the last values of two series; 0 if either is constant.",
  group: 'Rolling statistics',
  example: 'rankCorrelation(close, volume, 50)',
  ...windowLoop('windowRankCorrelation'),
};
