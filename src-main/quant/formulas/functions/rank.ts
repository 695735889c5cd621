import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const rank: FormulaFunction = {
  signature: 'rank(series, length)',
  help: 'The rank of the value among the last ones, over their number: 1 for the greatest. Ties share their mean rank.',
  group: 'Rolling statistics',
  example: 'rank(volume, 100)',
  ...windowLoop('windowRank'),
};
