import type { FormulaFunction } from '../operation';

/** Appel (1979). As in TA-Lib, the fast average starts late, so that both have their first value on the same bar. */
export const macd: FormulaFunction = {
  signature: 'macd(series, fast = 12, slow = 26)',
  help: 'The fast exponential moving average less the slow one.',
  group: 'Trend',
  example: 'macd(close, 12, 26) / close',
  formula: 'ema(forFast, fast) - ema(series, slow)',
  where: { forFast: 'series + 0 * sma(series, max(slow - fast, 0) + 1)' },
};
