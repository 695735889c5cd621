import type { FormulaFunction } from '../operation';
import { slideWindow, startWindowSums, type WindowSums } from '../window-sums';

export const sma: FormulaFunction<WindowSums> = {
  signature: 'sma(series, length)',
  help: 'The mean of the last values.',
  warmUp: (length) => length - 1,
  start: startWindowSums,
  advance: (output, [series], sums) => slideWindow(output, series, sums, 'mean'),
};
