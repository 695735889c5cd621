import type { FormulaFunction } from '../operation';

/** Granville (1963). As in TA-Lib it starts from the first bar's volume, and here again after a missing value. */
export const obv: FormulaFunction = {
  signature: 'obv()',
  help: 'On-balance volume: the running sum of volume, signed by the move of the close. Only its changes have meaning.',
  group: 'Volume and order flow',
  example: 'momentum(obv(), 20) / sum(volume, 20)',
  reads: ['close', 'volume'],
  warmUp: () => 0,
  memorySize: () => 2,
  advance(memory, _parameters, output, close, volume) {
    let [balance, lastClose] = memory;
    for (let i = 0; i < output.length; i++) {
      if (Number.isNaN(close[i])) balance = NaN;
      else if (Number.isNaN(balance)) balance = volume[i];
      else balance += Math.sign(close[i] - lastClose) * volume[i];
      output[i] = balance;
      lastClose = close[i];
    }
    memory.set([balance, lastClose]);
  },
};
