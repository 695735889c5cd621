import type { FormulaFunction } from '../operation';
import { slideWindow, startWindowSums, type WindowSums } from '../window-sums';

export const sma: FormulaFunction<WindowSums> = {
  signature: 'sma(series, length)',
  help: 'The mean of the last values.',
  warmUp: (length) => length - 1,
  start: startWindowSums,
  advance: (sums, output, series) => slideWindow(sums, output, series, 'mean'),
};
