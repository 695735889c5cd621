import * as z from 'zod';
import { duration, plainName } from './fields';
import { growingFeaturesSchema } from './growing';

export const featuresSchema = z.strictObject({
  formulas: z
    .record(plainName, z.string().meta({ formula: 'feature' }))
    .refine((formulas) => Object.keys(formulas).length > 0, 'needs at least one formula')
    .optional()
    .meta({
      title: 'Formulas',
      description: 'A name and a formula for each feature. A set that suits the data if not given.',
    }),
  periods: z.array(z.int().min(1)).min(1).default([5, 10, 20]).meta({
    title: 'Periods',
    description: 'A formula that uses `period` gives one column for each of these.',
    unit: 'bars',
  }),
  timeframes: z.array(duration).max(20).default([]).meta({
    title: 'Timeframes',
    whenAbsent: 'None, or 15m, 1h',
    description: 'Repeats every formula on time bars of each of these lengths, such as 15m, 1h.',
  }),
  shifts: z.int().min(0).max(1000).default(0).meta({
    title: 'Shifts',
    description: 'Repeats every column as it was 1, 2 and up to this many of its own bars earlier.',
    unit: 'bars',
  }),
  informative: z.array(z.string()).default([]).meta({
    title: 'Informative',
    description: 'Repeats the formulas that name no instrument on each of these instruments.',
  }),
  growing: growingFeaturesSchema,
});

export type FeatureSettings = z.output<typeof featuresSchema>;
export type FullFeatures = Required<FeatureSettings>;
