import type { FormulaFunction } from '../operation';

export const lead: FormulaFunction = {
  signature: 'lead(series, length)',
  help: 'The value that many bars later. Only a label may use it.',
  group: 'Rolling statistics',
  example: 'lead(close, 10) > close',
  expand() {
    throw new Error('The compiler delays everything else in place of running lead.');
  },
};
