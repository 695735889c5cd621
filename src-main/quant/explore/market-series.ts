import { medianOf } from '../statistics/median';
import { presentValues } from './present';

/** Sizes and counts change by more than this from one bar to the next, and prices by less. */
const MOST_USUAL_MOVE = 0.1;

/** Missing on the first row, and beside a price that is missing or not above 0. */
export function logReturns(prices: Float64Array): Float64Array {
  const returns = new Float64Array(prices.length).fill(NaN);
  for (let row = 1; row < prices.length; row++)
    if (prices[row] > 0 && prices[row - 1] > 0) returns[row] = Math.log(prices[row] / prices[row - 1]);
  return returns;
}

/** Whether a column stays above 0, both rises and falls, and does so in small steps. */
export function movesLikePrice(values: Float64Array): boolean {
  if (values.some((value) => value <= 0)) return false;
  const moves = presentValues(logReturns(values)).filter((move) => move !== 0);
  const goesBothWays = moves.some((move) => move > 0) && moves.some((move) => move < 0);
  return goesBothWays && medianOf(moves.map(Math.abs)) < MOST_USUAL_MOVE;
}
