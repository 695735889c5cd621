import * as z from 'zod';
import { priceUnit } from './fields';

const everyBar = z
  .strictObject({ type: z.literal('everyBar') })
  .meta({ title: 'Every bar', description: 'Each bar is an event.' });

const cusum = z
  .strictObject({
    type: z.literal('cusum'),
    threshold: z
      .number()
      .positive()
      .default(2)
      .meta({
        title: 'Threshold',
        description: 'How far the price must run, up or down, to make an event.',
        slider: { min: 0.5, max: 10, log: true },
        inChosenUnit: true,
      }),
    unit: priceUnit.meta({
      title: 'Unit',
      description: "The threshold's unit: one bar's volatility, a log return, or a price difference.",
    }),
  })
  .meta({ title: 'CUSUM', description: 'An event each time the price has run far enough one way.' });

export const eventsSchema = z.discriminatedUnion('type', [everyBar, cusum]);

export type EventSettings = z.output<typeof eventsSchema>;
export type CusumSettings = z.output<typeof cusum>;
