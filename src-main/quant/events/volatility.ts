const SPAN = 100;
const KEEP = 1 - 2 / (SPAN + 1);
const WARM_UP_RETURNS = 20;

export interface VolatilityState {
  previousClose: number | null;
  returns: number;
  weightedSquares: number;
  weights: number;
}

export function startVolatility(): VolatilityState {
  return { previousClose: null, returns: 0, weightedSquares: 0, weights: 0 };
}

/**
 * The volatility of one bar, as known at each close: the root of the exponentially weighted mean of squared log
 * returns, not demeaned. NaN during the warm-up.
 */
export function advanceVolatility(state: VolatilityState, close: Float64Array): Float64Array {
  const volatility = new Float64Array(close.length);
  for (let bar = 0; bar < close.length; bar++) {
    if (state.previousClose !== null) {
      const logReturn = Math.log(close[bar] / state.previousClose);
      state.weightedSquares = KEEP * state.weightedSquares + logReturn * logReturn;
      state.weights = KEEP * state.weights + 1;
      state.returns++;
    }
    state.previousClose = close[bar];
    volatility[bar] =
      state.returns < WARM_UP_RETURNS ? NaN : Math.sqrt(state.weightedSquares / state.weights);
  }
  return volatility;
}
