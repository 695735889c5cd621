import * as z from 'zod';

const logistic = z
  .strictObject({
    type: z.literal('logistic'),
    l2: z
      .number()
      .min(0)
      .default(1)
      .meta({
        title: 'L2 penalty',
        description: "Shrinks the coefficients of the standardised features; 1 / scikit-learn's C.",
        slider: { min: 0.01, max: 10_000, log: true },
      }),
  })
  .meta({ title: 'Logistic regression', description: 'A linear model of the log odds of each class.' });

const gradientBoosting = z
  .strictObject({
    type: z.literal('gradientBoosting'),
    trees: z
      .int()
      .min(1)
      .max(10_000)
      .default(100)
      .meta({
        title: 'Trees',
        description: 'Rounds of boosting.',
        slider: { min: 10, max: 1000, log: true },
      }),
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
    learningRate: z
      .number()
      .positive()
      .max(1)
      .default(0.05)
      .meta({
        title: 'Learning rate',
        description: 'The share of each tree that is kept.',
        slider: { min: 0.005, max: 1, log: true },
      }),
    minLeafRows: z
      .int()
      .min(1)
      .default(20)
      .meta({
        title: 'Rows a leaf',
        description: 'The fewest training rows in a leaf.',
        slider: { min: 1, max: 1000, log: true },
        advanced: true,
      }),
    l2: z.number().min(0).default(0).meta({
      title: 'L2 penalty',
      description: 'Shrinks the values of leaves with little weight.',
      advanced: true,
    }),
  })
  .meta({
    title: 'Gradient boosting',
    description: 'Small trees on binned features, each mending the errors so far.',
  });

export const modelSchema = z.discriminatedUnion('type', [logistic, gradientBoosting]);

export type ModelSettings = z.output<typeof modelSchema>;
export type LogisticSettings = z.output<typeof logistic>;
export type GradientBoostingSettings = z.output<typeof gradientBoosting>;
