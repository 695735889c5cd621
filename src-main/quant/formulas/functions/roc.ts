import type { FormulaFunction } from '../operation';

export const roc: FormulaFunction = {
  signature: 'roc(series, length)',
  help: 'The change over that many bars, in percent; 0 from a value of 0.',
  expand(build, [series], length) {
    const earlier = build.apply('lag', [series], length);
    return build.apply('percentOf', [build.apply('-', [series, earlier]), earlier]);
  },
};
