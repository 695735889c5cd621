import * as z from 'zod';
import { clockTime, duration, priceUnit, timeZone } from './fields';
import { signalsReading } from './signals';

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

/** The times of a schedule, given as a list or with commas between them. */
export function clockTimesOf(at: string | string[]): string[] {
  return typeof at === 'string' ? at.split(',').map((time) => time.trim()) : at;
}

export const DEFAULT_WITHIN = '4h';

const AT_RULE = 'must be a time of day such as 09:30, or several with commas between.';

const schedule = z
  .strictObject({
    type: z.literal('schedule'),
    at: z
      .union([z.string(), z.array(z.string()).min(1)], { error: AT_RULE })
      .refine((at) => clockTimesOf(at).every((time) => clockTime.safeParse(time).success), AT_RULE)
      .default('12:00')
      .meta({ title: 'At', description: 'A time of day such as 09:30, or several with commas between.' }),
    timeZone: timeZone.default('UTC').meta({
      title: 'Time zone',
      description: 'The zone whose clock is followed, such as America/New_York.',
    }),
    within: duration.optional().meta({
      title: 'Within',
      description: `There is no event if no bar closes this soon after the time, as on a weekend. If not given, ${DEFAULT_WITHIN}, or 1d for daily candles.`,
    }),
  })
  .meta({ title: 'Schedule', description: 'Each day, the first bar that closes at or after a set time.' });

const signals = z
  .strictObject({
    type: z.literal('signals'),
    file: z.string().min(1).meta({
      title: 'File',
      pickFile: 'Pick a file of signals',
      whenAbsent: 'A path',
      description: 'A CSV or Parquet file of times, and sides if you have them, relative to the study.',
    }),
    within: duration.optional().meta({
      title: 'Within',
      description: 'A signal is dropped if no bar closes this soon after it. No limit if not given.',
    }),
    ...signalsReading.shape,
  })
  .meta({ title: 'Signals', description: 'The first bar that closes at or after each time in your file.' });

export const eventsSchema = z.discriminatedUnion('type', [everyBar, cusum, schedule, signals]);

export type EventSettings = z.output<typeof eventsSchema>;
export type CusumSettings = z.output<typeof cusum>;
export type ScheduleSettings = z.output<typeof schedule>;
export type SignalsSettings = z.output<typeof signals>;
