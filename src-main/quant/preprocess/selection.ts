import { scoreText } from '#shared/number-text';
import type { SelectBestSettings } from '#shared/schema/preprocess';
import { placed, type Team, type TeamLoop } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import { correlationMatrix } from '../statistics/correlation-matrix';
import { correlationRatio, weightedCorrelation } from '../statistics/label-correlation';
import { mutualInformation, quantileBins } from '../statistics/mutual-information';
import type { PreprocessRequest } from './fitted';

/** For each column, why it is dropped, or null if it stays. */
export type Reasons = (string | null)[];

type Labelled = Pick<PreprocessRequest, 'features' | 'targets' | 'weights' | 'classCount'>;

export function constantColumns(features: FeatureColumns): Reasons {
  return features.map((values) => (values.every((value) => value === values[0]) ? 'constant' : null));
}

const scoreColumns: TeamLoop<Labelled & { targetBins?: Uint32Array; scores: Float64Array }> = {
  name: 'scoreColumns',
  run({ features, targets, weights, classCount, targetBins, scores }, column) {
    const values = features[column];
    if (targetBins) scores[column] = mutualInformation(quantileBins(values), targetBins, weights);
    else if (classCount > 0) scores[column] = correlationRatio(values, targets, weights, classCount);
    else scores[column] = Math.abs(weightedCorrelation(values, targets, weights));
  },
};

export const selectionLoops = [scoreColumns];

/** Of equal scores, the earlier column wins. */
export function weakColumns(team: Team, { count, by }: SelectBestSettings, rows: Labelled): Reasons {
  const { arena } = team;
  const { features, targets, weights, classCount } = rows;
  return team.borrowing(() => {
    const scores = arena.array(Float64Array, features.length);
    const targetBins =
      by === 'mutualInformation'
        ? placed(arena, classCount > 0 ? Uint32Array.from(targets) : quantileBins(targets))
        : undefined;
    const labels = {
      targets: placed(arena, targets),
      weights: placed(arena, weights),
      classCount,
      targetBins,
    };
    team.spread(scoreColumns, { features, ...labels, scores }, features.length);
    const best = new Set([...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, count));
    const measure = targetBins ? 'mutual information' : 'correlation';
    return features.map((_, column) =>
      best.has(column) ? null : `${measure} of ${scoreText(scores[column])} with the label`,
    );
  });
}

/** Each column is compared with the earlier ones that stay. */
export function repeatedColumns(
  team: Team,
  threshold: number,
  features: FeatureColumns,
  names: string[],
): Reasons {
  return team.borrowing(() => {
    const { matrix } = correlationMatrix(team, features);
    const kept: number[] = [];
    return features.map((_, column) => {
      const correlations = matrix.subarray(column * features.length);
      const twin = kept.find((other) => Math.abs(correlations[other]) > threshold);
      if (twin !== undefined) return `correlation of ${scoreText(correlations[twin])} with ${names[twin]}`;
      kept.push(column);
      return null;
    });
  });
}
