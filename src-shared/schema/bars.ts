import * as z from 'zod';
import { daysOrMonths, duration } from './fields';

export const DEFAULT_PER_DAY = 200;

export const perDay = z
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

const MOST_SHIFTED = 15;

const seriesFields = {
  shifted: z.int().min(0).max(MOST_SHIFTED).optional().meta({
    title: 'Shifted copies',
    description: 'Repeats the bars from this many evenly spaced offsets, for more training rows.',
    advanced: true,
  }),
  offset: z.number().min(0).lt(1).optional().meta({
    title: 'Offset',
    description: 'Shifts the edges by this share of a bar: 0.4 starts five-minute bars at minute 2.',
    advanced: true,
  }),
  statistics: z.boolean().optional().meta({
    title: 'Export statistics',
    description: 'Adds the statistics inside each bar to the table of bars.',
    advanced: true,
  }),
};

const timeBars = z
  .strictObject({
    type: z.literal('time'),
    perDay,
    interval: duration
      .optional()
      .meta({ title: 'Interval', description: 'The length of each bar.', oneOfGroup: 'size' }),
    ...seriesFields,
  })
  .refine(
    (bars) => bars.interval === undefined || bars.perDay === undefined,
    'takes "interval" or "perDay", not both',
  )
  .meta({ title: 'Time', description: 'A bar for each interval of the clock that has a trade.' });

export const dailyFields = {
  lookback: daysOrMonths.default('30d').meta({
    title: 'Lookback',
    description: 'How far back the days reach that set the threshold, for bars sized by the day.',
    advanced: true,
  }),
  update: daysOrMonths.default('1d').meta({
    title: 'Update',
    description: 'How often that threshold is renewed.',
    advanced: true,
  }),
};

const thresholdFields = {
  ...dailyFields,
  carry: z.boolean().default(false).meta({
    title: 'Carry the excess',
    description: "Starts the next bar's sum at the remainder over the threshold, not at 0.",
    advanced: true,
  }),
  ...seriesFields,
};

const flowFields = {
  ...dailyFields,
  rule: z.enum(['constant', 'ewma']).default('constant').meta({
    title: 'Threshold rule',
    description:
      'A constant threshold is stable. The published "ewma" follows the latest bars, and tends to run to a bound.',
    advanced: true,
  }),
  span: z.number().min(1).default(20).meta({
    title: 'Span',
    description: 'The span of the means of the "ewma" rule.',
    unit: 'bars',
    advanced: true,
  }),
  minTicks: z.int().min(1).optional().meta({
    title: 'Shortest bar',
    description: 'No bar closes sooner. For the "ewma" rule, an eighth of the mean length if not given.',
    unit: 'ticks',
    advanced: true,
  }),
  maxTicks: z.int().min(1).optional().meta({
    title: 'Longest bar',
    description: 'A bar closes here at the latest. Sized by the day, 8 times the mean length if not given.',
    unit: 'ticks',
    advanced: true,
  }),
  ...seriesFields,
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

type FlowShape<Type extends string> = typeof flowFields & {
  type: z.ZodLiteral<Type>;
  perDay: typeof perDay;
  threshold: z.ZodOptional<z.ZodNumber>;
};

function flowBars<Type extends string>(
  type: Type,
  size: z.ZodOptional<z.ZodNumber>,
  title: string,
  description: string,
): z.ZodObject<FlowShape<Type>, z.core.$strict> {
  return z
    .strictObject({ type: z.literal(type), perDay, threshold: size, ...flowFields })
    .refine(hasOneSize, ONE_SIZE)
    .refine(({ minTicks = 1, maxTicks = Infinity }) => minTicks <= maxTicks, {
      path: ['minTicks'],
      error: 'must not be above the ticks of the longest bar',
    })
    .meta({ title, description });
}

const sourceBars = z
  .strictObject({ type: z.literal('source') })
  .meta({ title: 'Source', description: 'Each candle, or each tick, as it is.' });

export const barsSchema = z.discriminatedUnion('type', [
  timeBars,
  tickBars,
  volumeBars,
  dollarBars,
  flowBars(
    'tickImbalance',
    threshold('ticks', 2, 1e4),
    'Tick imbalance',
    'A bar each time buys outnumber sales by so many, or the reverse.',
  ),
  flowBars(
    'volumeImbalance',
    threshold('units', 1, 1e8),
    'Volume imbalance',
    'A bar each time the size bought and the size sold differ by so much.',
  ),
  flowBars(
    'dollarImbalance',
    threshold('value', 1e3, 1e10),
    'Dollar imbalance',
    'A bar each time the value bought and the value sold differ by so much.',
  ),
  flowBars(
    'tickRun',
    threshold('ticks', 5, 1e5),
    'Tick run',
    'A bar each time either side has made so many trades.',
  ),
  flowBars(
    'volumeRun',
    threshold('units', 1, 1e8),
    'Volume run',
    'A bar each time either side has traded so much size.',
  ),
  flowBars(
    'dollarRun',
    threshold('value', 1e3, 1e10),
    'Dollar run',
    'A bar each time either side has traded so much value.',
  ),
  sourceBars,
]);

export type BarSettings = z.output<typeof barsSchema>;
export type TimeBarSettings = z.output<typeof timeBars>;
export type ThresholdBarSettings = z.output<typeof tickBars | typeof volumeBars | typeof dollarBars>;
export type FlowBarSettings = Extract<BarSettings, { rule: unknown }>;

/** Whether these are imbalance or run bars, which follow the flow of buying and selling. */
export function followsFlow(bars: BarSettings): bars is FlowBarSettings {
  return 'rule' in bars;
}

export type Measure = 'tick' | 'volume' | 'dollar';

/** What a type of bar adds up. */
export function measureOf(type: BarSettings['type']): Measure {
  return (['volume', 'dollar'] as const).find((measure) => type.startsWith(measure)) ?? 'tick';
}

/** Which of the settings that size bars is given, if any. */
export function sizedBy(bars: BarSettings): string | undefined {
  const given: Record<string, unknown> = bars;
  return ['perDay', 'interval', 'threshold'].find((setting) => given[setting] !== undefined);
}
