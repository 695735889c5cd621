import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const zScore: FormulaFunction = {
  signature: 'zScore(series, length)',
  help: 'How many standard deviations the value lies above the mean of the last values; 0 if they are all equal.',
  group: 'Normalising',
  example: 'zScore(close, 20)',
  ...windowLoop('windowZScore'),
};
