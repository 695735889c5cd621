/** Free of the price level, and defined on flat stretches, without trade sizes and for prices of either sign. */
export const CANDLE_FORMULAS = {
  move: '(close - lag(close, period)) / max(atr(period), 1e-12)',
  rsi: 'rsi(close, period)',
  z: 'zScore(close, period)',
  adx: 'adx(period)',
  range: 'zScore(high - low, period)',
  activity: 'zScore(volume, period)',
};
