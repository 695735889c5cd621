import * as z from 'zod';
import { DAY, durationMicros } from '../time';
import { duration } from './fields';

const DEFAULT_COUNT = 20;
const MOST_BARS = 500;
const LONGEST_BAR = 3650 * DAY;

export const growingSchema = z
  .strictObject({
    base: duration.default('1m').meta({ title: 'Newest bar', description: 'How long the newest bar lasts.' }),
    growth: z
      .number()
      .min(1)
      .max(10)
      .default(1.1)
      .meta({
        title: 'Growth',
        description: 'Each older bar lasts this many times as long.',
        slider: { min: 1, max: 2 },
      }),
    count: z
      .int()
      .min(1)
      .max(MOST_BARS)
      .default(DEFAULT_COUNT)
      .meta({
        title: 'Count',
        description: "How many bars cover an event's past.",
        unit: 'bars',
        slider: { min: 1, max: 100 },
      }),
  })
  .refine(
    ({ base, growth, count }) => !(durationMicros(base) * growth ** (count - 1) > LONGEST_BAR),
    'has an oldest bar of over ten years. Lower its growth or its count',
  );

export type GrowingSettings = z.output<typeof growingSchema>;

/** As features they are off until asked for, which a count of 0 says. */
export const growingFeaturesSchema = growingSchema
  .safeExtend({
    count: z
      .int()
      .min(0)
      .max(MOST_BARS)
      .default(DEFAULT_COUNT)
      .meta({ ...growingSchema.shape.count.meta(), slider: { min: 0, max: 100 } }),
  })
  .prefault({ count: 0 })
  .meta({
    title: 'Growing bars',
    description: 'Adds columns for bars that reach back from each event, each longer than the last.',
    advanced: true,
  });
