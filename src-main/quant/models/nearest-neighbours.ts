import type { KnnSettings } from '#shared/schema/models';
import { scratchArena, type Arena } from '../kernels/arena';
import { layOutRows, packedRange } from '../kernels/matrix';
import { centresOf, packCentred } from './distances/centred-rows';
import { NeighbourSearch, QUERY_ROWS } from './distances/neighbour-search';
import type { FeatureColumns, Learner } from './learner';
import { standardiser, totalVariance } from './linear/standardiser';
import { inRounds, ownScratch } from './rounds';
import { priorShares, watchedPart } from './training-table';

interface Voting extends Pick<KnnSettings, 'neighbours' | 'votes'> {
  targets: ArrayLike<number>;
  weights: ArrayLike<number>;
  /** Distances are measured on the features less these. */
  centres: ArrayLike<number>;
  /** Squared distances below this count as this, so that a copy of a training row has a finite vote. */
  floor: number;
  /** Each score is drawn toward its prior, which has this share of the votes. */
  priors: number[];
  priorShare: number;
}

export interface NearestNeighbours extends Voting {
  type: 'knn';
  /** The training rows, by column. */
  features: number[][];
}

/** Rows × features. The model holds them all. */
const MOST_CELLS = 50_000_000;
/** As shares of the features' total variance, and in any case. */
const FLOOR = { share: 1e-7, least: 1e-30 };

function scoreBlock(
  arena: Arena,
  search: NeighbourSearch,
  { neighbours, votes, targets, weights, centres, floor, priors, priorShare }: Voting,
  features: FeatureColumns,
  first: number,
  scores: Float64Array[],
): void {
  const queries = packedRange(search.queries, 0, scores[0].length - first);
  packCentred(arena, features, centres, first, queries);
  search.nearest(queries, neighbours, floor).forEach(({ rows, distances }, query) => {
    const sums = new Float64Array(scores.length);
    let total = 0;
    rows.forEach((row, place) => {
      const vote = weights[row] / (votes === 'distance' ? Math.sqrt(distances[place]) : 1);
      total += vote;
      if (scores.length === 1) sums[0] += vote * targets[row];
      else sums[targets[row]] += vote;
    });
    sums.forEach(
      (sum, k) => (scores[k][first + query] = (sum / total) * (1 - priorShare) + priors[k] * priorShare),
    );
  });
}

function listOf(values: Float32Array | Float64Array, length: number): number[] {
  const list: number[] = [];
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  for (let row = 0; row < length; row++) list.push(values[row] + 0);
  return list;
}

/** The weighted mean target, or the weighted shares of the classes, among the nearest training rows. */
export const nearestNeighbours: Learner<KnnSettings, NearestNeighbours> = {
  tasks: ['classification', 'regression'],
  needsScaling: true,
  link: 'shares',

  prepare(settings, workshop) {
    const { table, arena, crew } = workshop;
    const { features, targets, weights, trainRows, validationRows, classCount } = table;
    if (trainRows * features.length > MOST_CELLS) arena.refuse('would keep over 50 million feature values');
    arena.allowForModel(trainRows * features.length);
    const moments = standardiser(workshop, 'measure');
    const points = layOutRows(arena, trainRows, features.length);
    const search = ownScratch(workshop, () => new NeighbourSearch(arena, points));
    const priors = priorShares(table);
    const watched = features.map((column) => watchedPart(table, column));
    const validationScores = priors.map(() => arena.array(Float64Array, validationRows));
    const neighbours = Math.min(settings.neighbours, trainRows);
    const voting = (): Voting => ({
      neighbours,
      votes: settings.votes,
      targets,
      weights,
      centres: centresOf(moments),
      floor: Math.fround(Math.max(FLOOR.share * Math.min(totalVariance(moments.scales), 1e30), FLOOR.least)),
      priors,
      // One vote more, so that no class is ever called impossible.
      priorShare: classCount === 0 ? 0 : 1 / (neighbours + 1),
    });
    const blocks = Math.ceil(validationRows / QUERY_ROWS);
    const scoreWatched = inRounds(workshop, blocks, 4 * crew.seats, (block) =>
      scoreBlock(arena, search, voting(), watched, block * QUERY_ROWS, validationScores),
    );

    return (onStep) => {
      moments.run();
      packCentred(arena, features, voting().centres, 0, points);
      scoreWatched((_, done) => onStep(null, done / blocks));
      return {
        fitted: {
          type: 'knn',
          ...voting(),
          features: features.map((column) => listOf(column, trainRows)),
          targets: listOf(targets, trainRows),
          weights: listOf(weights, trainRows),
        },
        validationScores,
      };
    };
  },

  scores(model, features) {
    const arena = scratchArena();
    const points = layOutRows(arena, model.targets.length, features.length);
    const search = new NeighbourSearch(arena, packCentred(arena, model.features, model.centres, 0, points));
    const scores = model.priors.map(() => new Float64Array(features[0].length));
    for (let first = 0; first < features[0].length; first += QUERY_ROWS) {
      scoreBlock(arena, search, model, features, first, scores);
    }
    return scores;
  },

  explain: () => ({}),
};
