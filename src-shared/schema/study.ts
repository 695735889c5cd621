import * as z from 'zod';
import { barsSchema } from './bars';
import { eventsSchema } from './events';
import { type FullFeatures, featuresSchema } from './features';
import { plainName } from './fields';
import { instrumentSchema } from './instrument';
import { labelsSchema } from './labels';
import { modelSchema } from './models';
import { preprocessSchema } from './preprocess';
import { validationSchema } from './validation';
import { weightsSchema } from './weights';

export const STUDY_FORMAT = 1;

const isNotEmpty = (record: object): boolean => Object.keys(record).length > 0;

export const studySchema = z.strictObject({
  format: z.literal(STUDY_FORMAT).meta({ description: 'The version of the study format.' }),
  title: z
    .string()
    .optional()
    .meta({ title: 'Title', description: 'A name for the study, in your own words.' }),
  description: z.string().optional().meta({ title: 'Description', description: 'What the study is about.' }),
  instruments: z
    .record(plainName, instrumentSchema)
    .refine(isNotEmpty, 'needs at least one instrument')
    .meta({ description: 'A name for each instrument, and where its ticks come from.' }),
  target: z
    .string()
    .optional()
    .meta({ title: 'Instrument', description: 'The instrument to predict; the first by default.' }),
  // These two default by the amount of data, so they are filled in after the import.
  bars: barsSchema.optional(),
  events: eventsSchema.optional(),
  labels: labelsSchema.prefault({ type: 'tripleBarrier' }),
  weights: weightsSchema.prefault({ type: 'uniqueness' }),
  features: featuresSchema.prefault({}),
  preprocess: preprocessSchema,
  validation: validationSchema.prefault({ type: 'split' }),
  // By default, two that suit the labels.
  models: z.record(plainName, modelSchema).refine(isNotEmpty, 'needs at least one model').optional(),
  seed: z.int32().default(1).meta({ title: 'Seed', description: 'Fixes every random choice.' }),
});

/** A study as its file spells it. */
export type StudyFile = z.input<typeof studySchema>;
/** A checked study, with the defaults that need no data. */
export type Study = z.output<typeof studySchema>;
/** A study with every default filled in. */
export type FullStudy = Study &
  Required<Pick<Study, 'target' | 'bars' | 'events' | 'models'>> & { features: FullFeatures };
