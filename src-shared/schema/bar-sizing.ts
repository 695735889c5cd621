import * as z from 'zod';
import { SIZED_TYPES } from '../bar-types';
import { dailyFields, DEFAULT_PER_DAY, perDay } from './bars';

/** One size for bars of any type. */
export const barSizingSchema = z.strictObject({
  perDay: perDay
    .default(DEFAULT_PER_DAY)
    .meta({ ...perDay.meta(), description: 'About how many bars a day each type gives.' }),
  ...dailyFields,
});
export type BarSizing = z.output<typeof barSizingSchema>;

export const sizedTypeSchema = z.enum(SIZED_TYPES);
