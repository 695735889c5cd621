import type { Scaling } from '#shared/results/explore';
import { momentsOf, sampleVariance } from '../statistics/moments';
import { extentOf } from './column-summary';
import { presentValues } from './present';

const STRETCHES = 600;

/** What to subtract, and then what to divide by. */
function originAndUnit(values: Float64Array, scaling: Scaling): [number, number] {
  switch (scaling) {
    case 'none':
      return [0, 1];
    case 'start':
      return [0, Math.abs(values[0]) / 100];
    case 'range': {
      const [min, max] = extentOf(values);
      return [min, max - min];
    }
    case 'zScore': {
      const moments = momentsOf(values);
      return [moments.mean, Math.sqrt(sampleVariance(moments))];
    }
  }
}

/** The lowest and highest value of each stretch of rows, so that no spike is lost. It scales by the whole sample. */
export function scaledLine(values: Float64Array, scaling: Scaling): { rows: number[]; values: number[] } {
  const step = Math.ceil(values.length / STRETCHES);
  const rows: number[] = [];
  for (let first = 0; first < values.length; first += step) {
    let [low, high] = [-1, -1];
    for (let row = first; row < Math.min(first + step, values.length); row++) {
      if (Number.isNaN(values[row])) continue;
      if (low < 0 || values[row] < values[low]) low = row;
      if (high < 0 || values[row] > values[high]) high = row;
    }
    if (low >= 0) rows.push(...new Set([Math.min(low, high), Math.max(low, high)]));
  }
  const [origin, unit] = originAndUnit(presentValues(values), scaling);
  return { rows, values: rows.map((row) => (values[row] - origin) / (unit || 1)) };
}
