import type { FormulaFunction } from '../operation';

export const logReturn: FormulaFunction = {
  signature: 'logReturn(series, length)',
  help: 'The change in the logarithm over that many bars.',
  expand(build, [series], length) {
    const logarithm = build.apply('log', [series]);
    return build.apply('-', [logarithm, build.apply('lag', [logarithm], length)]);
  },
};
