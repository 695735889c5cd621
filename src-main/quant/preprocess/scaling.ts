import { quantileSorted } from 'd3-array';
import type { ScalerType } from '#shared/schema/preprocess';
import { placed, type Team, type TeamLoop } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import { meanAndDeviation } from '../statistics/mean-and-deviation';

/** Results are held within this, so that the square of a wild value is still a float32. */
export const LARGEST_VALUE = 2 ** 50;

/** A scaled value is (value − centre) × scale, in float64. */
export interface Scaling {
  centres: Float64Array;
  scales: Float64Array;
}

export function bounded(value: number): number {
  return value > LARGEST_VALUE ? LARGEST_VALUE : value < -LARGEST_VALUE ? -LARGEST_VALUE : value;
}

const MEASURES: Record<ScalerType, (values: Float32Array) => [centre: number, spread: number]> = {
  minMax(values) {
    let low = values[0];
    let high = low;
    for (let row = 1; row < values.length; row++) {
      if (values[row] < low) low = values[row];
      if (values[row] > high) high = values[row];
    }
    return [(low + high) / 2, (high - low) / 2];
  },
  standard(values) {
    const { mean, deviation } = meanAndDeviation(values);
    return [mean, deviation];
  },
  robust(values) {
    const sorted = [...values.slice().sort()];
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantileSorted(sorted, share) ?? 0);
    // A feature that is mostly one value has no interquartile range, and must not keep its own units.
    return [median, high - low || meanAndDeviation(values).deviation];
  },
};

const measure: TeamLoop<Scaling & { type: ScalerType; features: FeatureColumns }> = {
  name: 'measureScales',
  run({ type, features, centres, scales }, column) {
    const [centre, spread] = MEASURES[type](features[column]);
    centres[column] = centre;
    scales[column] = spread > 0 ? 1 / spread : 1;
  },
};

const scale: TeamLoop<Scaling & { features: FeatureColumns }> = {
  name: 'scaleColumns',
  run({ features, centres, scales }, column) {
    const values = features[column];
    const centre = centres[column];
    const factor = scales[column];
    for (let row = 0; row < values.length; row++) values[row] = bounded((values[row] - centre) * factor);
  },
};

export const scalingLoops = [measure, scale];

export function placedScaling({ arena }: Team, { centres, scales }: Scaling): Scaling {
  return { centres: placed(arena, centres), scales: placed(arena, scales) };
}

export function fitScaling(team: Team, type: ScalerType, features: FeatureColumns): Scaling {
  return team.borrowing(() => {
    const [centres, scales] = [0, 1].map(() => team.arena.array(Float64Array, features.length));
    team.spread(measure, { type, features, centres, scales }, features.length);
    return { centres: centres.slice(), scales: scales.slice() };
  });
}

export function scaleInPlace(team: Team, scaling: Scaling, features: FeatureColumns): void {
  team.borrowing(() => team.spread(scale, { ...placedScaling(team, scaling), features }, features.length));
}
