import type { FormulaFunction } from '../operation';
import { slideWindow, startWindowSums, type WindowSums } from '../window-sums';

export const zScore: FormulaFunction<WindowSums> = {
  signature: 'zScore(series, length)',
  help: 'How many standard deviations the value lies above the mean of the last values; 0 if they are all equal.',
  warmUp: (length) => length - 1,
  start: startWindowSums,
  advance: (sums, output, series) => slideWindow(sums, output, series, 'zScore'),
};
