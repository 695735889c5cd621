import * as z from 'zod';
import type { BarsSummary, Candles } from '../results/bars';
import { barRange, ofStudy } from './inputs';

/** `overview` is time bars of a fitting length over all the ticks, whatever the study's bars are. */
const series = z.enum(['bars', 'overview']).default('bars');

export const barInputs = {
  bars: ofStudy.extend({ series }),
  /** The bars in [fromBar, toBar), merged to about `most` candles at most. */
  candles: ofStudy.extend({ series, ...barRange, most: z.int().min(1).max(20_000) }),
  /** For each time, the first bar that closes at or after it, or the last bar. */
  barsAt: ofStudy.extend({ series, times: z.array(z.number()).max(1000) }),
};

export interface BarResults {
  bars: BarsSummary;
  candles: Candles;
  barsAt: number[];
}
