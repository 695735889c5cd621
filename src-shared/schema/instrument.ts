import * as z from 'zod';
import { durationMicros, durationMonths } from '../time';
import { splitClock } from './clock';
import { clockTime, timeZone } from './fields';
import { LAYOUT_NAMES } from './layout-names';

const column = z.string().min(1).optional();

const columnsSchema = z.strictObject({
  time: column,
  date: column,
  symbol: column,
  price: column,
  size: column,
  side: column,
  bid: column,
  ask: column,
  bidSize: column,
  askSize: column,
  open: column,
  high: column,
  low: column,
  close: column,
});

const clock = z
  .string()
  .refine(
    (text) => !/^Etc\/GMT[-+]/i.test(text) && timeZone.safeParse(splitClock(text).zone).success,
    'must be UTC or a region, with hours added if need be, such as Europe/London, UTC+03:00 or America/New_York+7',
  );

const candleInterval = z
  .string()
  .refine(
    (text) => text === 'irregular' || durationMicros(text) > 0 || durationMonths(text) > 0,
    'must be a duration such as 5m, 1d, 7d or 1mo, or irregular',
  );

/** How an instrument's files are read. Each is found from the files when it is not given. */
export const importSettingsSchema = z.strictObject({
  layout: z.enum(LAYOUT_NAMES).optional().meta({
    title: 'Layout',
    description: 'The vendor layout of the files. Recognised by their content if not given.',
  }),
  timeZone: clock.optional().meta({
    title: 'Time zone',
    description:
      "The zone of times that carry none, such as Europe/London, UTC+03:00 or a broker's America/New_York+7. The layout's own, or else UTC, if not given.",
  }),
  dateOrder: z.enum(['dmy', 'mdy']).optional().meta({
    title: 'Date order',
    description: 'Whether 01/02/2024 starts with the day or the month.',
  }),
  decimalMark: z.enum(['point', 'comma']).optional().meta({
    title: 'Decimal mark',
    description: 'Whether 1,234 is over a thousand (point) or just over one (comma).',
    advanced: true,
  }),
  spikes: z.enum(['on', 'off']).optional().meta({
    title: 'Off-market filter',
    description:
      'Sets aside prints far from the recent price. On for stock feeds, and where such prints are found.',
  }),
  symbol: z.string().min(1).optional().meta({
    title: 'Symbol',
    description: 'The symbol, contract or zip member to take from files that hold several.',
    advanced: true,
  }),
  columns: columnsSchema.optional().meta({
    title: 'Columns',
    description:
      'The header of each column, where it is not a common spelling; its number if there is no header. Naming a close makes the rows candles, a price trades, and a bid or ask quotes.',
    advanced: true,
  }),
  hours: z.enum(['all', 'session']).optional().meta({
    title: 'Hours',
    description:
      "Whether to keep all rows, or only those from the session's start to its end. All if not given.",
    advanced: true,
  }),
  quotePrice: z.enum(['mid', 'bid', 'ask']).optional().meta({
    title: 'Quote price',
    description: 'The price of a quote. The mid if not given.',
  }),
  quoteSize: z.enum(['bid', 'ask', 'both']).optional().meta({
    title: 'Quote size',
    description: 'The quoted size to count as volume. None if not given, as it was not traded.',
  }),
  candleInterval: candleInterval.optional().meta({
    title: 'Candle interval',
    description:
      'How long a candle lasts, such as 5m, 1d, 7d or 1mo, or irregular. Found from the first rows if not given.',
  }),
  candleStamp: z.enum(['open', 'close']).optional().meta({
    title: 'Candle stamp',
    description: "Whether a candle's time is its start or its end. The layout's own, or else the start.",
  }),
  roll: z.enum(['volume', 'dates']).optional().meta({
    title: 'Roll',
    description: 'Joins futures contracts into one series, after the volume crosses over or at given dates.',
    advanced: true,
  }),
  rollDates: z.record(z.string().min(1), z.iso.date('must be a date such as 2024-03-14')).optional().meta({
    title: 'Roll dates',
    description: 'For each contract, the first trading day on which it is held.',
    advanced: true,
  }),
  adjust: z.enum(['ratio', 'difference']).optional().meta({
    title: 'Adjustment',
    description: 'How later contracts are brought to the level of the first. By ratio if not given.',
    advanced: true,
  }),
});

export const sessionSchema = z.strictObject({
  start: clockTime.meta({ title: 'Start', description: 'When the trading day begins.' }),
  end: clockTime.meta({ title: 'End', description: 'When trading stops.' }),
  timeZone: timeZone.meta({ title: 'Time zone', description: 'The zone of these two times.' }),
});

export const simulationSchema = z.strictObject({
  rows: z
    .int()
    .min(1)
    .max(2e9)
    .default(1_000_000)
    .meta({ title: 'Rows', description: 'The number of trades.' }),
  seed: z.int32().default(1).meta({ title: 'Seed', description: 'The same seed gives the same trades.' }),
  signal: z.number().min(0).max(10).default(1).meta({
    title: 'Signal',
    description: 'The strength of the planted trend. 0 gives a pure random walk.',
  }),
});

export const instrumentSchema = z
  .strictObject({
    files: z.array(z.string().min(1)).min(1).optional().meta({
      title: 'Files',
      description: 'Files, folders or patterns, relative to the study.',
      oneOfGroup: 'source',
    }),
    simulated: simulationSchema.optional().meta({
      title: 'Simulated',
      description: 'Simulated trades in place of files.',
      oneOfGroup: 'source',
    }),
    ...importSettingsSchema.shape,
    session: sessionSchema.optional().meta({
      title: 'Session',
      description:
        "The trading day, which aligns time bars and daily means. The layout's own, or else the UTC day.",
      advanced: true,
    }),
    multiplier: z.number().positive().default(1).meta({
      title: 'Multiplier',
      description: "The contract multiplier: a trade's value is price × size × this.",
      advanced: true,
    }),
  })
  .refine(({ files, simulated }) => (files === undefined) !== (simulated === undefined), {
    message: 'needs either "files" or "simulated"',
  });

export type ImportSettings = z.output<typeof importSettingsSchema>;
export type ColumnRole = keyof z.output<typeof columnsSchema>;
export type Session = z.output<typeof sessionSchema>;
export type Simulation = z.output<typeof simulationSchema>;
export type Instrument = z.output<typeof instrumentSchema>;
