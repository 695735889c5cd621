import * as z from 'zod';
import { networkSchemas } from './networks';
import { trainingFields } from './training';

const ridge = (usual: number, description: string): z.ZodDefault<z.ZodNumber> =>
  z
    .number()
    .min(0)
    .default(usual)
    .meta({ title: 'L2 penalty', description, slider: { min: 0.01, max: 10_000, log: true } });

const treeCount = (description: string): z.ZodDefault<z.ZodInt> =>
  z
    .int()
    .min(1)
    .max(10_000)
    .default(100)
    .meta({ title: 'Trees', description, slider: { min: 10, max: 1000, log: true } });

const share = z.number().positive().max(1);
const depth = z.int().min(1).max(64);

const DEPTH = {
  title: 'Depth',
  description: 'The most splits between the root and a leaf.',
  slider: { min: 1, max: 20 },
};

const LEAF_ROWS = {
  title: 'Rows a leaf',
  description: 'The fewest training rows in a leaf.',
  slider: { min: 1, max: 1000, log: true },
};

const minLeafRows = z.int().min(1).default(20);

const linear = z
  .strictObject({
    type: z.literal('linear'),
    l2: ridge(0, '0 is least squares. More is ridge regression, which shrinks the coefficients.'),
    ...trainingFields,
  })
  .meta({ title: 'Linear regression', description: 'Least squares or ridge, for labels that are numbers.' });

const logistic = z
  .strictObject({
    type: z.literal('logistic'),
    l2: ridge(1, "Shrinks the coefficients of the standardised features; 1 / scikit-learn's C."),
    ...trainingFields,
  })
  .meta({ title: 'Logistic regression', description: 'A linear model of the log odds of each class.' });

const knn = z
  .strictObject({
    type: z.literal('knn'),
    neighbours: z
      .int()
      .min(1)
      .max(1000)
      .default(50)
      .meta({
        title: 'Neighbours',
        description: 'How many of the nearest training rows vote.',
        slider: { min: 1, max: 500, log: true },
      }),
    votes: z.enum(['equal', 'distance']).default('equal').meta({
      title: 'Votes',
      description: 'Whether a nearer row counts for more, as 1 / its distance.',
    }),
    ...trainingFields,
  })
  .meta({ title: 'Nearest neighbours', description: 'What followed the most similar training rows.' });

const svm = z
  .strictObject({
    type: z.literal('svm'),
    kernel: z
      .enum(['rbf', 'linear'])
      .default('rbf')
      .meta({ title: 'Kernel', description: 'A curved boundary, or a flat one.' }),
    cost: z
      .number()
      .min(1e-6)
      .max(1e6)
      .default(1)
      .meta({
        title: 'Cost',
        description: "C, the price of a row's error. More fits the training rows more closely.",
        slider: { min: 0.01, max: 100, log: true },
      }),
    gamma: z
      .number()
      .positive()
      .max(1e6)
      .optional()
      .meta({
        title: 'Gamma',
        description: "How fast the RBF kernel falls off. By default, 1 / the sum of the features' variances.",
        slider: { min: 0.0001, max: 10, log: true },
        advanced: true,
      }),
    epsilon: z
      .number()
      .min(0)
      .max(10)
      .default(0.1)
      .meta({
        title: 'Epsilon',
        description: 'For numbers: the error that costs nothing, in standard deviations of the label.',
        slider: { min: 0, max: 1 },
        advanced: true,
      }),
    landmarks: z
      .int()
      .min(1)
      .max(4000)
      .default(500)
      .meta({
        title: 'Landmarks',
        description: 'The most rows that the RBF kernel is built on. More is closer to exact, and slower.',
        slider: { min: 50, max: 2000, log: true },
        advanced: true,
      }),
    ...trainingFields,
  })
  .meta({
    title: 'Support vectors',
    description: 'An SVM: the widest margin between classes. For numbers, SVR.',
  });

const tree = z
  .strictObject({
    type: z.literal('tree'),
    maxDepth: depth.default(5).meta(DEPTH),
    minLeafRows: minLeafRows.meta(LEAF_ROWS),
    ...trainingFields,
  })
  .meta({ title: 'Decision tree', description: 'One tree of yes-or-no questions about the features.' });

const randomForest = z
  .strictObject({
    type: z.literal('randomForest'),
    trees: treeCount('How many trees are averaged.'),
    minLeafRows: minLeafRows.meta(LEAF_ROWS),
    maxDepth: depth.optional().meta({ ...DEPTH, whenAbsent: 'No limit', advanced: true }),
    featureShare: share.optional().meta({
      title: 'Feature share',
      description:
        'Tried at each split. By default, the root of their number; a third if labels are numbers.',
      slider: { min: 0.05, max: 1 },
      advanced: true,
    }),
    rowShare: share.default(1).meta({
      title: 'Row share',
      description: 'Rows drawn, with replacement, for each tree. Lower it when labels overlap much.',
      slider: { min: 0.05, max: 1 },
      advanced: true,
    }),
    ...trainingFields,
  })
  .meta({ title: 'Random forest', description: 'The mean of deep trees, each on its own draw of the rows.' });

const gradientBoosting = z
  .strictObject({
    type: z.literal('gradientBoosting'),
    trees: treeCount('Rounds of boosting.'),
    leaves: z
      .int()
      .min(2)
      .max(1024)
      .default(8)
      .meta({
        title: 'Leaves',
        description: 'The most leaves in a tree.',
        slider: { min: 2, max: 255, log: true },
      }),
    learningRate: share.default(0.05).meta({
      title: 'Learning rate',
      description: 'The share of each tree that is kept.',
      slider: { min: 0.005, max: 1, log: true },
    }),
    earlyStopping: z
      .int()
      .min(1)
      .optional()
      .meta({
        title: 'Early stopping',
        whenAbsent: 'Off',
        description:
          'Stop after this many rounds without gain on held-back training rows, and keep the best.',
        slider: { min: 5, max: 200, log: true },
        advanced: true,
      }),
    minLeafRows: minLeafRows.meta({ ...LEAF_ROWS, advanced: true }),
    maxDepth: depth.optional().meta({ ...DEPTH, whenAbsent: 'No limit', advanced: true }),
    rowShare: share.default(1).meta({
      title: 'Row share',
      description: 'The share of the rows that each round learns from.',
      slider: { min: 0.1, max: 1 },
      advanced: true,
    }),
    featureShare: share.default(1).meta({
      title: 'Feature share',
      description: 'The share of the features that each tree may use.',
      slider: { min: 0.1, max: 1 },
      advanced: true,
    }),
    l1: z
      .number()
      .min(0)
      .default(0)
      .meta({
        title: 'L1 penalty',
        description: 'Sets leaves with little evidence to 0.',
        slider: { min: 0, max: 20 },
        advanced: true,
      }),
    l2: z
      .number()
      .min(0)
      .default(0)
      .meta({
        title: 'L2 penalty',
        description: 'Shrinks the values of leaves with little weight.',
        slider: { min: 0, max: 100 },
        advanced: true,
      }),
    minGain: z
      .number()
      .min(0)
      .default(0)
      .meta({
        title: 'Least gain',
        description: 'What a split must gain to be made.',
        slider: { min: 0, max: 20 },
        advanced: true,
      }),
    ...trainingFields,
  })
  .meta({
    title: 'Gradient boosting',
    description: 'Small trees on binned features, each mending the errors so far.',
  });

export const modelSchema = z.discriminatedUnion('type', [
  logistic,
  gradientBoosting,
  randomForest,
  tree,
  linear,
  knn,
  svm,
  ...networkSchemas,
]);

export type ModelSettings = z.output<typeof modelSchema>;
export type LinearSettings = z.output<typeof linear>;
export type LogisticSettings = z.output<typeof logistic>;
export type KnnSettings = z.output<typeof knn>;
export type SvmSettings = z.output<typeof svm>;
export type TreeSettings = z.output<typeof tree>;
export type RandomForestSettings = z.output<typeof randomForest>;
export type GradientBoostingSettings = z.output<typeof gradientBoosting>;

/** For a study that names none. */
export const DEFAULT_MODELS = {
  classification: { logistic: { type: 'logistic' }, boosting: { type: 'gradientBoosting' } },
  regression: { linear: { type: 'linear' }, boosting: { type: 'gradientBoosting' } },
} as const;
