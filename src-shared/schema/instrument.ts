import * as z from 'zod';
import { clockTime, timeZone } from './fields';

const column = z.string().min(1).optional();

/** How an instrument's files are read. Each is found from the files when it is not given. */
export const importSettingsSchema = z.strictObject({
  layout: z.enum(['table', 'binanceAggTrades', 'leanTicks']).optional().meta({
    title: 'Layout',
    description: 'The vendor layout of the files. Recognised by their content if not given.',
  }),
  timeZone: timeZone.optional().meta({
    title: 'Time zone',
    description: "The zone of times that carry none. The layout's own, or else UTC, if not given.",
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
    description: 'The symbol to take from files that hold several.',
    advanced: true,
  }),
  columns: z
    .strictObject({ time: column, date: column, price: column, size: column, side: column, symbol: column })
    .optional()
    .meta({
      title: 'Columns',
      description:
        'The header of each column, where it is not a common spelling; its number if there is no header.',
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
export type Session = z.output<typeof sessionSchema>;
export type Simulation = z.output<typeof simulationSchema>;
export type Instrument = z.output<typeof instrumentSchema>;
