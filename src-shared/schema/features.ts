import * as z from 'zod';
import { plainName } from './fields';

/** Free of the price level, and defined on flat stretches, without trade sizes and for prices of either sign. */
const DEFAULT_FORMULAS = {
  move: '(close - lag(close, period)) / max(atr(period), 1e-12)',
  rsi: 'rsi(close, period)',
  z: 'zScore(close, period)',
  adx: 'adx(period)',
  range: 'zScore(high - low, period)',
  activity: 'zScore(volume, period)',
};

export const featuresSchema = z.strictObject({
  formulas: z
    .record(plainName, z.string())
    .refine((formulas) => Object.keys(formulas).length > 0, 'needs at least one formula')
    .default(DEFAULT_FORMULAS)
    .meta({ title: 'Formulas', description: 'A name and a formula for each feature.' }),
  periods: z.array(z.int().min(1)).min(1).default([5, 10, 20]).meta({
    title: 'Periods',
    description: 'A formula that uses `period` gives one column for each of these.',
    unit: 'bars',
  }),
});

export type FeatureSettings = z.output<typeof featuresSchema>;
