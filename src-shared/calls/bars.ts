import * as z from 'zod';
import type { BarsSummary, Candles } from '../results/bars';
import type { TickRun } from '../results/ticks';
import { barRange, barWindow, index, ofStudy } from './inputs';

/** `overview` is time bars of a fitting length over all the ticks, whatever the study's bars are. */
const series = z.enum(['bars', 'overview']).default('bars');

export const barInputs = {
  bars: ofStudy.extend({ series }),
  candles: ofStudy.extend({ series, ...barWindow }),
  /** For each time, the first bar that closes at or after it, or the last bar. */
  barsAt: ofStudy.extend({ series, times: z.array(z.number()).max(1000) }),
  /** The ticks of the bars [fromBar, toBar), or the ticks [fromTick, toTick), merged to `most` points at most. */
  ticks: ofStudy.extend({
    series,
    span: z.union([z.strictObject(barRange), z.strictObject({ fromTick: index, toTick: index })]),
    most: barWindow.most,
  }),
};

export interface BarResults {
  bars: BarsSummary;
  candles: Candles;
  barsAt: number[];
  ticks: TickRun;
}
