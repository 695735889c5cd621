import * as z from 'zod';
import { barsOrDuration, duration, priceUnit } from './fields';
import { signalsReading } from './signals';

const LONGEST_WINDOW = 5000;

function barrier(title: string, where: string): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .positive()
    .default(1)
    .meta({
      title,
      description: `The distance of the barrier ${where} the entry; for a short, the other way.`,
      slider: { min: 0.1, max: 5, log: true },
      inChosenUnit: true,
    });
}

function barCount(title: string, description: string, least: number, usual: number): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(least)
    .max(LONGEST_WINDOW)
    .default(usual)
    .meta({ title, description, unit: 'bars', slider: { min: least, max: 500, log: true } });
}

const horizon = barsOrDuration.default(10).meta({
  title: 'Horizon',
  description: 'How far ahead to look: a number of bars, or a duration such as 4h.',
  unit: 'bars',
  slider: { min: 1, max: 500, log: true },
});

const delay = z
  .union([z.int().min(0), duration], {
    error: 'must be a number of bars, or a duration such as 500ms or 30s',
  })
  .default(0)
  .meta({
    title: 'Delay',
    description: 'How long after the event to enter: a number of bars, or a duration such as 500ms.',
    unit: 'bars',
  });

const output = z.enum(['number', 'direction']);

const tripleBarrier = z
  .strictObject({
    type: z.literal('tripleBarrier'),
    profit: barrier('Profit', 'above'),
    stop: barrier('Stop', 'below'),
    horizon,
    unit: priceUnit.meta({
      title: 'Unit',
      description: "The barriers' unit: the volatility over the horizon, a return, or a price difference.",
    }),
    timeout: z.enum(['zero', 'sign']).default('zero').meta({
      title: 'At timeout',
      description: 'The label when neither barrier is touched: 0, or the sign of the return.',
    }),
    side: z.string().min(1).optional().meta({
      title: 'Side',
      formula: 'side',
      pickFile: 'Pick a file of sides',
      description:
        'For meta-labels: a formula whose sign is the side, or a signals file. The label is then 1 if the trade made money.',
    }),
    delay,
    cost: z.number().min(0).max(0.5).default(0).meta({
      title: 'Cost',
      description: 'Fees and slippage for a round trip, as a share of the entry: 0.001 is 0.1%.',
    }),
    spread: z.boolean().default(true).meta({
      title: 'Pay the spread',
      description: 'On quotes, buys at the ask and sells at the bid.',
      advanced: true,
    }),
    sideFile: signalsReading.optional().meta({
      title: 'Side file',
      description: "How to read the signals file named as the side, unless it is the events' own.",
      advanced: true,
    }),
  })
  .meta({
    title: 'Triple barrier',
    description: 'Which comes first on the ticks: the profit, the stop or the horizon.',
  });

const forwardReturn = z
  .strictObject({
    type: z.literal('forwardReturn'),
    horizon,
    output: output
      .default('number')
      .meta({ title: 'Label', description: 'The move itself, or its direction: 1, −1 or 0.' }),
    unit: priceUnit.unwrap().default('return').meta({
      title: 'Unit',
      description: "The move's unit: the volatility over the horizon, a return, or a price difference.",
    }),
    threshold: z.number().min(0).default(0).meta({
      title: 'Threshold',
      description: 'For a direction: a move no larger than this is 0.',
      inChosenUnit: true,
    }),
    delay,
  })
  .meta({ title: 'Forward return', description: 'How far the price has moved at the horizon.' });

const forwardMean = z
  .strictObject({
    type: z.literal('forwardMean'),
    series: z
      .string()
      .min(1)
      .default('close')
      .meta({ title: 'Series', description: 'A column or a formula.', formula: 'side' }),
    horizon: barCount('Horizon', 'How many of the next values to average.', 1, 10),
  })
  .meta({ title: 'Forward mean', description: 'The mean of the next values of a series.' });

const extrema = z
  .strictObject({
    type: z.literal('extrema'),
    window: barCount('Window', 'The bars on each side that the close must beat.', 1, 5),
  })
  .meta({ title: 'Extrema', description: '1 at a peak of the closes, −1 at a trough, and 0 elsewhere.' });

const trendScan = z
  .strictObject({
    type: z.literal('trendScan'),
    minWindow: barCount('Shortest', 'The fewest bars ahead that a line is fitted to.', 2, 5),
    maxWindow: barCount('Longest', 'The most bars ahead that a line is fitted to.', 2, 20),
    output: output
      .default('direction')
      .meta({ title: 'Label', description: "The best line's t-value, or its direction: 1 or −1." }),
  })
  .refine(({ minWindow, maxWindow }) => minWindow <= maxWindow, {
    path: ['maxWindow'],
    message: 'must be at least labels.minWindow.',
  })
  .meta({
    title: 'Trend scan',
    description: 'The direction of the clearest straight line through the next closes.',
  });

const formula = z
  .strictObject({
    type: z.literal('formula'),
    formula: z.string().min(1).default('lead(close, 10) > close').meta({
      title: 'Formula',
      formula: 'label',
      description: 'Any formula. Here alone, lead(series, n) gives the value n bars ahead.',
    }),
    task: z.enum(['classification', 'regression']).optional().meta({
      title: 'Task',
      description:
        'Whether the values are classes or numbers. If not given, comparisons and signs are classes.',
    }),
  })
  .meta({ title: 'Formula', description: 'A label of your own.' });

export const labelsSchema = z.discriminatedUnion('type', [
  tripleBarrier,
  forwardReturn,
  forwardMean,
  extrema,
  trendScan,
  formula,
]);

export type LabelSettings = z.output<typeof labelsSchema>;
export type TripleBarrierSettings = z.output<typeof tripleBarrier>;
export type ForwardReturnSettings = z.output<typeof forwardReturn>;
export type ForwardMeanSettings = z.output<typeof forwardMean>;
export type ExtremaSettings = z.output<typeof extrema>;
export type TrendScanSettings = z.output<typeof trendScan>;
