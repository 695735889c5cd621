import * as z from 'zod';
import { daysOrMonths, duration } from './fields';

export const DEFAULT_PER_DAY = 200;

const perDay = z
  .number()
  .min(0.01)
  .max(86_400_000)
  .optional()
  .meta({
    title: 'Bars a day',
    description: `Sizes bars to give about this many a day, from earlier days only. ${DEFAULT_PER_DAY} if no size is given.`,

    slider: { min: 1, max: 5000, log: true },
    oneOfGroup: 'size',
  });

const timeBars = z
  .strictObject({
    type: z.literal('time'),
    perDay,
    interval: duration
      .optional()
      .meta({ title: 'Interval', description: 'The length of each bar.', oneOfGroup: 'size' }),
  })
  .refine(
    (bars) => bars.interval === undefined || bars.perDay === undefined,
    'takes "interval" or "perDay", not both',
  )
  .meta({ title: 'Time', description: 'A bar for each interval of the clock that has a trade.' });

const thresholdFields = {
  lookback: daysOrMonths.default('30d').meta({
    title: 'Lookback',
    description: 'How far back the daily mean reaches, for bars sized by the day.',
    advanced: true,
  }),
  update: daysOrMonths.default('1d').meta({
    title: 'Update',
    description: 'How often that mean is renewed.',
    advanced: true,
  }),
  carry: z.boolean().default(false).meta({
    title: 'Carry the excess',
    description: "Starts the next bar's sum at the remainder over the threshold, not at 0.",
    advanced: true,
  }),
};

function threshold(unit: string, min: number, max: number): z.ZodOptional<z.ZodNumber> {
  return z
    .number()
    .positive()
    .optional()
    .meta({
      title: 'Threshold',
      description: 'A bar closes on the tick that brings its sum to this.',
      unit,
      slider: { min, max, log: true },
      oneOfGroup: 'size',
    });
}

const hasOneSize = (bars: { threshold?: number; perDay?: number }): boolean =>
  bars.threshold === undefined || bars.perDay === undefined;
const ONE_SIZE = 'takes "threshold" or "perDay", not both';

const tickBars = z
  .strictObject({
    type: z.literal('tick'),
    perDay,
    threshold: threshold('ticks', 5, 1e5),
    ...thresholdFields,
  })
  .refine(hasOneSize, ONE_SIZE)
  .meta({ title: 'Tick', description: 'A bar for every so many trades.' });

const volumeBars = z
  .strictObject({
    type: z.literal('volume'),
    perDay,
    threshold: threshold('units', 1, 1e8),
    ...thresholdFields,
  })
  .refine(hasOneSize, ONE_SIZE)
  .meta({ title: 'Volume', description: 'A bar for every so much size traded.' });

const dollarBars = z
  .strictObject({
    type: z.literal('dollar'),
    perDay,
    threshold: threshold('value', 1e3, 1e10),
    ...thresholdFields,
  })
  .refine(hasOneSize, ONE_SIZE)
  .meta({ title: 'Dollar', description: 'A bar for every so much value traded: price × size.' });

const sourceBars = z
  .strictObject({ type: z.literal('source') })
  .meta({ title: 'Source', description: 'Each candle, or each tick, as it is.' });

export const barsSchema = z.discriminatedUnion('type', [
  timeBars,
  tickBars,
  volumeBars,
  dollarBars,
  sourceBars,
]);

export type BarSettings = z.output<typeof barsSchema>;
export type TimeBarSettings = z.output<typeof timeBars>;
export type ThresholdBarSettings = z.output<typeof tickBars | typeof volumeBars | typeof dollarBars>;

/** Which of the settings that size bars is given, if any. */
export function sizedBy(bars: BarSettings): string | undefined {
  const given: Record<string, unknown> = bars;
  return ['perDay', 'interval', 'threshold'].find((setting) => given[setting] !== undefined);
}
