import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const quantile: FormulaFunction = {
  signature: 'quantile(series, share, length)',
  help: 'The value below which that share of the last ones lie, by linear interpolation.',
  group: 'Rolling statistics',
  example: 'volume > quantile(volume, 0.9, 100)',
  ...windowLoop('windowQuantile'),
};
