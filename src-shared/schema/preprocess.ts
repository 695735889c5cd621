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
      .lt(1)
      .default(0.95)
      .meta({
        title: 'Correlation',
        description: 'The largest correlation, of either sign, that two kept features may have.',
        slider: { min: 0.5, max: 0.99 },
      }),
  })
  .meta({ title: 'Prune correlated', description: 'Drops each feature that nearly repeats an earlier one.' });

export const preprocessStepSchema = z.discriminatedUnion('type', [
  minMax,
  standard,
  robust,
  selectBest,
  pruneCorrelated,
]);

export const preprocessSchema = z.array(preprocessStepSchema).max(16).default([]).meta({
  title: 'Preprocessing',
  description: "Steps that are fitted, in order, on each fold's training rows.",
});

export type PreprocessStep = z.output<typeof preprocessStepSchema>;
export type SelectBestSettings = z.output<typeof selectBest>;
export type ScalerType = z.output<typeof minMax | typeof standard | typeof robust>['type'];
export type GateType = 'dissimilarity' | 'oneClassSvm' | 'dbscan';
