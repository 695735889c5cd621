import * as z from 'zod';
import { importSettingsSchema } from './instrument';

const { timeZone, dateOrder } = importSettingsSchema.shape;
const column = z.string().min(1).optional();

/** How a file of signals is read. */
export const signalsReading = z.strictObject({
  timeZone: timeZone.meta({
    title: 'Time zone',
    description: 'The zone of times that carry none, such as Europe/London or UTC+03:00.',
  }),
  dateOrder,
  symbol: z.string().min(1).optional().meta({
    title: 'Symbol',
    description: 'The symbol whose signals to take, from a file that holds several.',
    advanced: true,
  }),
  columns: z.strictObject({ time: column, date: column, side: column }).optional().meta({
    title: 'Columns',
    description:
      'The header of each column, where it is not a common spelling; its number if there is no header.',
    advanced: true,
  }),
});

export type SignalsReading = z.output<typeof signalsReading>;

/** Whether a meta-label's `side` names a file, and not a formula. */
export function isSignalsFile(side: string): boolean {
  return /\.(csv|tsv|txt|parquet|json|jsonl|ndjson|feather|arrow|gz|zst|zip)$/i.test(side);
}
