import type { FormulaFunction } from '../operation';

export const mod: FormulaFunction = {
  signature: 'mod(series, divisor)',
  help: 'The remainder after division, with the sign of the divisor.',
  group: 'Arithmetic and logic',
  example: 'mod(close, 100)',
  compute(output, series, divisor) {
    for (let i = 0; i < output.length; i++) {
      const remainder = series[i] % divisor[i];
      output[i] = remainder * divisor[i] < 0 ? remainder + divisor[i] : remainder;
    }
  },
};
