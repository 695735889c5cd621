import * as z from 'zod';
import type { BarStatisticsProfile } from '../results/bar-statistics';
import type { BarsSummary, Candles, SpanCandle } from '../results/bars';
import type { Comparison } from '../results/comparison';
import type { Lines } from '../results/lines';
import type { TickRun } from '../results/ticks';
import { barSizingSchema, sizedTypeSchema } from '../schema/bar-sizing';
import { type BarSettings, barsSchema } from '../schema/bars';
import { growingSchema } from '../schema/growing';
import { barRange, barWindow, index, ofStudy } from './inputs';

/**
 * The study's own bars, or others of its ticks by their settings. `overview` is time bars of a fitting length over
 * all the ticks, whatever the study's bars are.
 */
const series = z.union([z.enum(['bars', 'overview']), barsSchema]).default('bars');
export type Series = z.output<typeof series>;

const ofSeries = ofStudy.extend({ series });

export const barInputs = {
  bars: ofSeries,
  /** The settings that give a type this size: fixed ones, if the data is too short to size bars by the day. */
  barSettings: ofStudy.extend({ type: sizedTypeSchema, sizing: barSizingSchema }),
  compare: ofStudy.extend({ types: z.array(sizedTypeSchema).min(1), sizing: barSizingSchema }),
  insideBars: ofStudy,
  candles: ofSeries.extend({ ...barWindow, withQuartiles: z.boolean().default(false) }),
  /** Each bar's threshold, and that of the bars that a bound closed. */
  thresholds: ofSeries.extend(barWindow),
  /** The same bars with their edges moved by this share of a bar. */
  shiftedCandles: ofSeries.extend({ ...barRange, offset: z.number().min(0).lt(1) }),
  growingCandles: ofSeries.extend({ bar: index, growing: growingSchema }),
  /** For each time, the first bar that closes at or after it, or the last bar. */
  barsAt: ofSeries.extend({ times: z.array(z.number()).max(1000) }),
  /** The ticks of the bars [fromBar, toBar), or the ticks [fromTick, toTick), merged to `most` points at most. */
  ticks: ofSeries.extend({
    span: z.union([z.strictObject(barRange), z.strictObject({ fromTick: index, toTick: index })]),
    most: barWindow.most,
  }),
};

export interface BarResults {
  bars: BarsSummary;
  barSettings: BarSettings;
  compare: Comparison;
  insideBars: BarStatisticsProfile[];
  candles: Candles;
  thresholds: Lines;
  shiftedCandles: SpanCandle[];
  growingCandles: SpanCandle[];
  barsAt: number[];
  ticks: TickRun;
}
