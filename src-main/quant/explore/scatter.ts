import type { Scatter } from '#shared/results/explore';
import { evenSample, rowRange } from '../row-numbers';
import { take } from '../take';
import { extentOf } from './column-summary';
import { laggedCorrelation } from './lagged-correlation';
import { figureOf } from './present';

export const MOST_POINTS = 2000;
const BINS = 30;

export interface ScatterFigures extends Pick<Scatter, 'correlations'> {
  columns: Omit<Scatter['columns'][number], 'name'>[];
}

/** Of columns that lack no value. */
export function scatterOf(columns: Float64Array[]): ScatterFigures {
  const sample = evenSample(rowRange(0, columns[0].length), MOST_POINTS);
  return {
    columns: columns.map((values) => {
      const [min, max] = extentOf(values);
      const histogram = new Array<number>(BINS).fill(0);
      for (const value of values)
        histogram[Math.min(BINS - 1, Math.floor((BINS * (value - min)) / (max - min || 1)))]++;
      return { min, max, histogram, points: [...take(values, sample)] };
    }),
    correlations: columns.map((one) =>
      columns.map((other) => figureOf(laggedCorrelation(one, other, 0).correlation)),
    ),
  };
}
