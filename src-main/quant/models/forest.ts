import type { RandomForestSettings, TreeSettings } from '#shared/schema/models';
import type { Learner, Workshop } from './learner';
import { scoreCount } from './outputs';
import { countOf, randomStream } from './random-stream';
import { inRounds } from './rounds';
import { priorShares, watchedPart } from './training-table';
import { binnedFeatures } from './trees/binned-features';
import { deepGrower, type DeepRules } from './trees/deep-grower';
import { runningMean } from './trees/running-mean';
import { gainShares, readTree, SPLIT_LISTS, sumOfTrees, type GrownTree, type Tree } from './trees/tree';

type Settings = TreeSettings | RandomForestSettings;

/** Each score is the mean of the trees' values for it. */
export interface Forest {
  type: Settings['type'];
  scoreCount: number;
  trees: Tree[];
  gain: number[];
}

const DEEPEST = 255;
const TREES_A_SEAT = 5;
/** In the whole forest. More would come near the 2 GB that an ONNX file can hold. */
const MOST_LEAF_VALUES = 10_000_000;

function rulesOf(settings: Settings, { table, arena }: Workshop): DeepRules & { trees: number } {
  const { trainRows, features, classCount } = table;
  const { minLeafRows, maxDepth = DEEPEST } = settings;
  const usualShare = classCount === 0 ? 1 / 3 : 1 / Math.sqrt(features.length);
  const isForest = settings.type === 'randomForest';
  const {
    trees,
    featureShare = usualShare,
    rowShare,
  } = isForest ? settings : { trees: 1, featureShare: 1, rowShare: 0 };
  const draws = isForest ? countOf(rowShare, trainRows) : 0;
  const leavesOf = (rows: number): number => Math.min(2 ** maxDepth, Math.ceil(rows / minLeafRows));
  const priors = arena.array(Float64Array, scoreCount(table));

  const leaves = trees * leavesOf(trainRows * (isForest ? 1 - Math.exp(-rowShare) : 1));
  if (leaves * priors.length > MOST_LEAF_VALUES)
    arena.refuse('could grow more leaves than one model can hold');
  arena.allowForModel(leaves * (4 + priors.length));
  return {
    trees,
    maxDepth,
    minLeafRows,
    mostLeaves: leavesOf(draws || trainRows),
    triedFeatures: countOf(featureShare, features.length),
    draws,
    // One row's worth over all the trees, so that no class is ever called impossible.
    smoothing: classCount === 0 ? 0 : 1 / trees,
    priors,
  };
}

/** A decision tree, or a random forest of them (Breiman, 2001), split by Gini impurity or by variance. */
export const forest: Learner<Settings, Forest> = {
  tasks: ['classification', 'regression'],
  needsScaling: false,
  link: 'shares',
  smaller: 'Raise minLeafRows, or use fewer trees, features or events',

  prepare(settings, workshop) {
    const { table, arena, crew, seed } = workshop;
    const rules = rulesOf(settings, workshop);
    const { trees, mostLeaves, priors } = rules;
    const binned = binnedFeatures(workshop, 'rows');
    const grow = deepGrower(workshop, binned, rules);
    const random = randomStream(seed);
    const seeds = Uint32Array.from({ length: trees }, () => random() * 2 ** 32);
    const slots = Array.from({ length: Math.min(trees, TREES_A_SEAT * crew.seats) }, () => {
      const lists = arena.array(Int32Array, (SPLIT_LISTS + priors.length) * mostLeaves);
      const valuesAt = lists.byteOffset + 4 * SPLIT_LISTS * mostLeaves;
      const values = new Float32Array(lists.buffer, valuesAt, priors.length * mostLeaves);
      return { lists, values, rowLeaves: arena.array(Int32Array, table.rows) };
    });
    const leafCounts = arena.array(Int32Array, trees);
    const mean = runningMean(workshop, slots);
    const growTrees = inRounds(workshop, trees, slots.length, (tree) => {
      const { lists, rowLeaves } = slots[tree % slots.length];
      leafCounts[tree] = grow(seeds[tree], lists, rowLeaves);
    });

    return (onStep) => {
      priors.set(priorShares(table));
      binned.compute();
      const grown: GrownTree[] = [];
      growTrees((begin, end) => {
        mean.add(begin, end).forEach((losses, slot) => {
          grown.push(readTree(slots[slot].lists, mostLeaves, leafCounts[begin + slot], priors.length));
          onStep(trees > 1 ? losses : null, grown.length / trees);
        });
      });
      return {
        fitted: {
          type: settings.type,
          scoreCount: priors.length,
          trees: grown.map(({ tree }) => tree),
          gain: gainShares(grown, table.features.length),
        },
        validationScores: mean.sums.map((sums) => watchedPart(table, sums).map((sum) => sum / trees)),
      };
    };
  },

  scores({ trees, scoreCount: count }, features) {
    const zeros = Array.from({ length: count }, () => new Float64Array(features[0].length));
    return sumOfTrees(trees, features, zeros).map((sums) => sums.map((sum) => sum / trees.length));
  },

  explain: ({ gain }) => ({ gain }),
};
