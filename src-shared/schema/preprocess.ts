import * as z from 'zod';

const minMax = z
  .strictObject({ type: z.literal('minMax') })
  .meta({ title: 'Min-max scaling', description: "Maps each feature's training range to [−1, 1]." });

const standard = z
  .strictObject({ type: z.literal('standard') })
  .meta({ title: 'Standard scaling', description: 'Gives each feature a mean of 0 and a deviation of 1.' });

const robust = z.strictObject({ type: z.literal('robust') }).meta({
  title: 'Robust scaling',
  description: 'Subtracts the median and divides by the interquartile range, which outliers barely move.',
});

const selectBest = z
  .strictObject({
    type: z.literal('selectBest'),
    count: z
      .int()
      .min(1)
      .default(20)
      .meta({ title: 'Features', description: 'How many to keep.', slider: { min: 1, max: 500, log: true } }),
    by: z.enum(['correlation', 'mutualInformation']).default('correlation').meta({
      title: 'Ranked by',
      description: 'Correlation ranks as the F test does. Mutual information also sees curved relations.',
    }),
  })
  .meta({
    title: 'Best features',
    description: 'Keeps the features that say most about the training label.',
  });

const pruneCorrelated = z
  .strictObject({
    type: z.literal('pruneCorrelated'),
    threshold: z
      .number()
      .positive()
      .max(0.9999)
      .default(0.95)
      .meta({
        title: 'Correlation',
        description: 'The largest correlation, of either sign, that two kept features may have.',
        slider: { min: 0.5, max: 0.99 },
      }),
  })
  .meta({ title: 'Prune correlated', description: 'Drops each feature that nearly repeats an earlier one.' });

const pca = z
  .strictObject({
    type: z.literal('pca'),
    variance: z.number().positive().max(1).optional().meta({
      title: 'Variance kept',
      description: 'The share of the variance to keep: 0.99 unless a number of components is given.',
    }),
    count: z
      .int()
      .min(1)
      .optional()
      .meta({ title: 'Components', description: 'The most components to keep.' }),
  })
  .meta({ title: 'PCA', description: 'Replaces the features by their principal components.' });

const dropOutliers = z.boolean().default(false).meta({
  title: 'Drop outliers',
  description: 'Also leaves strange rows out of training.',
});

const dissimilarity = z
  .strictObject({
    type: z.literal('dissimilarity'),
    threshold: z.number().positive().max(1e6).optional().meta({
      title: 'Threshold',
      description:
        'The largest index that is trusted. By default, one that 99% of the training rows are within.',
    }),
    dropOutliers,
  })
  .meta({ title: 'Dissimilarity gate', description: 'Distrusts a row that is far from every training row.' });

const oneClassSvm = z
  .strictObject({
    type: z.literal('oneClassSvm'),
    nu: z
      .number()
      .min(0.001)
      .max(0.2)
      .default(0.01)
      .meta({
        title: 'Share outside (ν)',
        description: 'About what share of rows like the training rows is rejected.',
        slider: { min: 0.001, max: 0.2, log: true },
      }),
    gamma: z.number().positive().max(1e6).optional().meta({
      title: 'Kernel γ',
      description:
        'A larger one follows the training rows more closely. By default the kernel is as wide as they are.',
    }),
    dropOutliers,
  })
  .meta({
    title: 'One-class SVM gate',
    description: 'Distrusts a row outside a smooth boundary round the training rows.',
  });

const dbscan = z
  .strictObject({
    type: z.literal('dbscan'),
    epsilon: z.number().positive().max(1e6).optional().meta({
      title: 'Radius (ε)',
      description: 'In scaled units. By default, one that makes 99% of the training rows core rows.',
    }),
    minPoints: z.int().min(2).max(200).default(5).meta({
      title: 'Rows in radius',
      description: 'A core row has at least this many rows within the radius, itself included.',
    }),
    dropOutliers,
  })
  .meta({
    title: 'DBSCAN gate',
    description: 'Distrusts a row that is not near a dense part of the training rows.',
  });

const preprocessStepSchema = z.discriminatedUnion('type', [
  minMax,
  standard,
  robust,
  selectBest,
  pruneCorrelated,
  pca,
  dissimilarity,
  oneClassSvm,
  dbscan,
]);

export const preprocessSchema = z
  .array(preprocessStepSchema)
  .max(16, 'must have at most 16 steps.')
  .default([])
  .meta({
    title: 'Preprocessing',
    description: "Steps that are fitted, in order, on each fold's training rows.",
  });

export type PreprocessStep = z.output<typeof preprocessStepSchema>;
export type SelectBestSettings = z.output<typeof selectBest>;
export type ScalerType = z.output<typeof minMax | typeof standard | typeof robust>['type'];
export type PcaSettings = z.output<typeof pca>;
export type DissimilaritySettings = z.output<typeof dissimilarity>;
export type OneClassSvmSettings = z.output<typeof oneClassSvm>;
export type DbscanSettings = z.output<typeof dbscan>;
export type GateSettings = DissimilaritySettings | OneClassSvmSettings | DbscanSettings;
export type GateType = GateSettings['type'];
