import type { FormulaFunction } from '../operation';
import { slideWindow, startWindowSums, type WindowSums } from '../window-sums';

export const std: FormulaFunction<WindowSums> = {
  signature: 'std(series, length)',
  help: 'The standard deviation of the last values, dividing by n.',
  warmUp: (length) => length - 1,
  start: startWindowSums,
  advance: (sums, output, series) => slideWindow(sums, output, series, 'deviation'),
};
