import type { FormulaFunction } from '../operation';

/** Yang and Zhang (2000), with variances that divide by n, as all do in formulas. */
export const yangZhang: FormulaFunction = {
  signature: 'yangZhang(length)',
  help: "The deviation of one bar's log return, allowing for drift and for gaps between bars.",
  group: 'Volatility',
  example: 'yangZhang(20)',
  reads: ['open', 'high', 'low', 'close'],
  formula: 'sqrt(std(gap, length) ^ 2 + k * std(body, length) ^ 2 + (1 - k) * sma(rogersSatchell, length))',
  where: {
    gap: 'log(open) - lag(log(close), 1)',
    body: 'log(close) - log(open)',
    up: 'log(high) - log(open)',
    down: 'log(low) - log(open)',
    rogersSatchell: 'up * (up - body) + down * (down - body)',
    k: '0.34 * (length - 1) / (2.34 * length - 0.34)',
  },
};
