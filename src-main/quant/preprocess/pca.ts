import type { PcaSettings } from '#shared/schema/preprocess';
import type { Team } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import { correlationMatrix } from '../statistics/correlation-matrix';
import type { Projection } from './projection';
import { symmetricEigen } from './symmetric-eigen';

const USUAL_VARIANCE = 0.99;
/** A component with less than this share of the first one's variance is the rounding of dependent columns. */
const LEAST_SHARE = 1e-6;

/** Columns that are not scaled yet are standardised first. */
export function fitPca(
  team: Team,
  settings: PcaSettings,
  features: FeatureColumns,
  isScaled: boolean,
): Projection & { varianceKept: number } {
  const { count = Infinity, variance = settings.count ? 1 : USUAL_VARIANCE } = settings;
  const order = features.length;
  return team.borrowing(() => {
    const { means, deviations, matrix } = correlationMatrix(team, features);
    const scales = deviations.map((deviation) => (isScaled || deviation === 0 ? 1 : 1 / deviation));
    const spreads = deviations.map((deviation, column) => deviation * scales[column]);
    for (let i = 0; i < order; i++)
      for (let j = 0; j <= i; j++) matrix[i * order + j] *= spreads[i] * spreads[j];

    const { values, vector } = symmetricEigen(team, matrix, order);
    const total = values.reduce((sum, value) => sum + value);
    const components: Float64Array[] = [];
    let kept = 0;
    do {
      kept += values[components.length];
      components.push(vector(components.length));
    } while (
      components.length < count &&
      kept < variance * total &&
      values[components.length] > LEAST_SHARE * values[0]
    );
    return { centres: means.slice(), scales, components, varianceKept: kept / total };
  });
}
