import * as z from 'zod';
import { duration, plainName } from './fields';
import { growingSchema } from './growing';

const MOST_FORMULAS = 64;

const sequence = z
  .strictObject({
    steps: z
      .int()
      .min(2)
      .max(500)
      .default(32)
      .meta({
        title: 'Steps',
        description: 'How many bars each window holds. The last ends on the event.',
        unit: 'bars',
        slider: { min: 2, max: 256, log: true },
      }),
    bars: z.enum(['ordinary', 'growing']).default('ordinary').meta({
      title: 'Bars',
      description: "The study's own bars, or bars that grow longer as they reach back from the event.",
    }),
    base: growingSchema.shape.base,
    growth: growingSchema.shape.growth,
    prices: z.enum(['price', 'bidAndAsk']).default('price').meta({
      title: 'Prices',
      description: "One channel of the instrument's price or, for quotes, one each of the bid and the ask.",
    }),
    timeframes: z.array(duration).max(8).default([]).meta({
      title: 'Timeframes',
      whenAbsent: 'None',
      description: 'More channels: bars of each of these lengths, such as 5m, 1h, that end on the same tick.',
    }),
    formulas: z
      .record(plainName, z.string().meta({ formula: 'side' }))
      .refine(
        (formulas) => Object.keys(formulas).length > 0 && Object.keys(formulas).length <= MOST_FORMULAS,
        `needs from 1 to ${MOST_FORMULAS} formulas`,
      )
      .optional()
      .meta({
        title: 'Features of a bar',
        hasHeading: true,
        description: 'A name and a formula for each. Returns, ranges and activity if not given.',
      }),
  })
  .meta({ title: 'Sequence', description: 'The window of recent bars that the network reads.' });

/** The settings of every model that reads windows of bars. */
export const sequenceFields = { sequence: sequence.prefault({}) };

export type SequenceSettings = z.output<typeof sequence>;
