import type { Formulas } from './feature-sets';

/** Sets of formulas that the window offers to add. All are free of the price level. */
export const PRESETS: Record<string, Formulas> = {
  Returns: { ret: 'logReturn(close, 1)', rets: 'logReturn(close, period)' },
  Trend: {
    emaGap: 'log(close / ema(close, period))',
    slope: 'slope(log(close), period)',
    efficiency: 'efficiency(close, period)',
    direction: 'plusDi(period) - minusDi(period)',
  },
  Momentum: {
    roc: 'roc(close, period)',
    stoch: 'stochastic(period)',
    cci: 'cci(period)',
    macd: 'macdHistogram(log(close))',
  },
  Volatility: {
    deviation: 'std(logReturn(close, 1), period)',
    parkinson: 'parkinson(period)',
    width: '4 * std(close, period) / sma(close, period)',
  },
  'Volume and order flow': {
    mfi: 'mfi(period)',
    chaikin: 'chaikinFlow(period)',
    imbalance: 'flowImbalance(period)',
    vpin: 'vpin(period)',
  },
  Calendar: { clock: 'timeOfDay()', weekday: 'weekday()' },
  'Fitted: least d and GARCH': {
    memory: 'leastFracDiff(log(close), 0.001)',
    garch: 'garch(logReturn(close, 1))',
  },
};

/** The target against another instrument. */
export function pairPreset(instrument: string): Formulas {
  const close = `${instrument.includes('-') ? `\`${instrument}\`` : instrument}.close`;
  const returns = `logReturn(close, 1), logReturn(${close}, 1)`;
  return {
    [`gap_${instrument}`]: `zScore(log(close / ${close}), period)`,
    [`corr_${instrument}`]: `correlation(${returns}, period)`,
  };
}
