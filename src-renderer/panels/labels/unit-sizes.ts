import type { Candles } from '#shared/results/bars';

/**
 * About what one volatility over so many bars comes to in each unit. It only picks a sensible value and
 * slider range when the unit is switched; the labels use the engine's own estimate.
 */
export function unitSizes({ close }: Candles, bars: number): Record<string, number> | undefined {
  const squaredMoves = close.slice(1).reduce((sum, price, before) => sum + (price - close[before]) ** 2, 0);
  const price = Math.sqrt((squaredMoves / (close.length - 1)) * bars);
  const level = close.reduce((sum, one) => sum + Math.abs(one), 0) / close.length;
  return price > 0 ? { volatility: 1, return: price / level, price } : undefined;
}
