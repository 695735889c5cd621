import * as z from 'zod';

export const MOST_TRIALS = 500;

const choices = z.array(z.union([z.number(), z.string(), z.boolean(), z.array(z.number())])).min(1);
const range = z
  .strictObject({ min: z.number(), max: z.number() })
  .refine(({ min, max }) => min < max, 'needs min below max');

const tune = z
  .strictObject({
    search: z.enum(['grid', 'random']).default('grid').meta({
      title: 'Search',
      description: 'Tries every combination of the values, or some drawn at random.',
    }),
    values: z
      .record(
        z.string(),
        z.union([choices, range], {
          error: 'must be a list of values, or a range such as { "min": 1, "max": 10 }',
        }),
      )
      .optional()
      .meta({
        title: 'Values',
        description: "A list or a range for each setting to tune. By default, the learner's usual ones.",
      }),
    trials: z
      .int()
      .min(2)
      .max(MOST_TRIALS)
      .default(20)
      .meta({
        title: 'Trials',
        description: 'How many a random search draws.',
        slider: { min: 2, max: 100, log: true },
      }),
    score: z.enum(['loss', 'accuracy', 'f1', 'auc']).default('loss').meta({
      title: 'Score',
      description: 'What the best trial is best at. The loss is log loss, or squared error for numbers.',
    }),
  })
  .meta({
    title: 'Tuning',
    description:
      "Chooses settings in each fold, by their score on the last quarter of the fold's training rows.",
  });

/** The settings that every model has besides its learner's. */
export const trainingFields = {
  tune: tune.optional(),
  targetWindow: z.int().min(5).max(1_000_000).optional().meta({
    title: 'Target window',
    description:
      'For labels that are numbers: learns each as a z-score among this many labels known before it, and maps predictions back.',
    unit: 'labels',
    advanced: true,
  }),
};

export type TuneSettings = z.output<typeof tune>;
export type SearchSpace = NonNullable<TuneSettings['values']>;

/** These decide which rows a model learns from and is scored on, so trials that differ in them could not be compared. */
export const NEVER_TUNED = ['type', 'earlyStopping', 'sequence', ...Object.keys(trainingFields)];

/** What each learner tunes, unless told otherwise. */
export const USUAL_SPACES = {
  linear: { l2: { min: 0.1, max: 100_000 } },
  logistic: { l2: { min: 0.1, max: 100_000 } },
  knn: { neighbours: { min: 10, max: 300 } },
  svm: { cost: { min: 0.01, max: 10 } },
  tree: { maxDepth: { min: 2, max: 8 }, minLeafRows: { min: 10, max: 300 } },
  randomForest: { minLeafRows: { min: 5, max: 300 } },
  gradientBoosting: { leaves: { min: 2, max: 31 }, learningRate: { min: 0.01, max: 0.1 } },
  softmax: { learningRate: { min: 0.001, max: 0.03 } },
  mlp: { layers: [[8], [32, 16], [128, 64]], dropout: [0.1, 0.4] },
  conv1d: { layers: [[8], [16, 16], [32, 32, 32]], dropout: [0.1, 0.4] },
  lstm: { layers: [[8], [32]], learningRate: [0.003, 0.01] },
  mixtureDensity: { components: [1, 3], layers: [[8], [32, 16]] },
} satisfies Record<string, SearchSpace>;
