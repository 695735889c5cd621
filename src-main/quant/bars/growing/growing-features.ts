import { logRatio } from '../log-ratio';
import type { GrowingBars } from './growing-bars';

const PRICE_FIGURES = [
  { name: 'return', description: 'the log of its close over the close before' },
  { name: 'high', description: 'the log of its high over its close' },
  { name: 'low', description: 'the log of its low over its close' },
];
const TICKS = { name: 'ticks', description: "its share of the ticks in all the event's growing bars" };
const VOLUME = { name: 'volume', description: "its share of the volume in all the event's growing bars" };

/** What describes one growing bar, whatever the level of prices and of activity. */
export function growingFigures(hasSize: boolean): { name: string; description: string }[] {
  return [...PRICE_FIGURES, TICKS, ...(hasSize ? [VOLUME] : [])];
}

function writeShares(amounts: Float64Array, target: Float64Array, first: number, step: number): void {
  let total = 0;
  for (let bar = 0; bar < amounts.length; bar++) total += amounts[bar];
  for (let bar = 0; bar < amounts.length; bar++)
    target[first + bar * step] = total === 0 ? 0 : amounts[bar] / total;
}

/** Events × bars × figures, the newest bar first. */
export function growingFeatures(bars: GrowingBars, hasSize: boolean): Float64Array {
  const { count, close, high, low, closeBefore } = bars;
  const width = growingFigures(hasSize).length;
  const activity = hasSize ? [bars.ticks, bars.volume] : [bars.ticks];
  const features = new Float64Array(close.length * width);
  for (let event = 0, first = 0; event < closeBefore.length; event++, first += count) {
    for (let at = first; at < first + count; at++) {
      features[at * width] = logRatio(close[at], at + 1 < first + count ? close[at + 1] : closeBefore[event]);
      features[at * width + 1] = logRatio(high[at], close[at]);
      features[at * width + 2] = logRatio(low[at], close[at]);
    }
    activity.forEach((amounts, figure) =>
      writeShares(
        amounts.subarray(first, first + count),
        features,
        first * width + PRICE_FIGURES.length + figure,
        width,
      ),
    );
  }
  return features;
}
