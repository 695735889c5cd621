import type { FormulaFunction } from '../operation';

/** Bollerslev (1986). The parameters given here stand in until it is fitted; like a fit's, they never give 0. */
export const garch: FormulaFunction = {
  signature: 'garch(returns)',
  help: "GARCH(1,1), fitted on the training rows: the deviation to expect of the next bar's return.",
  group: 'Volatility',
  example: 'garch(logReturn(close, 1))',
  expand: (build, inputs) => build.apply('garchForecast', inputs, 1e-8, 0.1, 0.8),
};
