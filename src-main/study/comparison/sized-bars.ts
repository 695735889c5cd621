import { sum } from 'd3-array';
import type { Bars } from '#quant/bars/bars';
import type { DayTotal } from '#quant/ticks/daily-totals';
import type { SizedType } from '#shared/bar-types';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { BarSizing } from '#shared/schema/bar-sizing';
import { type BarSettings, barsSchema, measureOf } from '#shared/schema/bars';
import { durationText, MILLISECOND } from '#shared/time';
import { isShort } from '../fill-defaults';
import type { LoadedStudy } from '../load-study';
import { buildBars } from '../stages/bars-stage';
import { daysStage } from '../stages/days-stage';
import { matchCount } from './match-count';

const PER_DAY = { least: 0.01, most: 86_400_000 };
const DAY_TOTALS = { tick: 'ticks', volume: 'volume', dollar: 'value' } as const;

/** Gives bars of any type a size from one number, their rate: about how many there are to be in a day. */
export interface Sizer {
  days: DayTotal[];
  /** Whether the sizes are fixed ones, since there are too few days to size bars by earlier ones. */
  isFixed: boolean;
  settingsAt(type: SizedType, rate: number): BarSettings;
}

export interface SizedBars {
  rate: number;
  settings: BarSettings;
  /** The reason, where no bar is complete. */
  bars: Bars | InputError;
  isHopeless?: boolean;
}

function fixedSize({ ticks }: LoadedStudy, days: DayTotal[], type: SizedType, count: number): object {
  if (type === 'time')
    return { interval: durationText(Math.max(MILLISECOND, (ticks.lastTime - ticks.firstTime) / count)) };
  const measure = DAY_TOTALS[measureOf(type)];
  // Data without such amounts is refused when the bars are built, with the reason.
  const total = Math.abs(sum(days, (day) => day[measure])) || 1;
  return { threshold: Number((total / count).toPrecision(3)) };
}

export async function sizerOf(loaded: LoadedStudy, sizing: BarSizing, job: Job): Promise<Sizer> {
  const { lookback, update } = sizing;
  const days = await daysStage(loaded).get(job);
  const isFixed = await isShort(loaded.ticks, loaded.market.session, job.signal);
  const sizeAt = (type: SizedType, rate: number): object => {
    if (isFixed) return fixedSize(loaded, days, type, rate * days.length);
    const perDay = Math.max(PER_DAY.least, Math.min(PER_DAY.most, rate));
    return type === 'time' ? { perDay } : { perDay, lookback, update };
  };
  return { days, isFixed, settingsAt: (type, rate) => barsSchema.parse({ type, ...sizeAt(type, rate) }) };
}

export async function sizedBars(
  loaded: LoadedStudy,
  sizer: Sizer,
  type: SizedType,
  rate: number,
  job: Job,
): Promise<SizedBars> {
  const settings = sizer.settingsAt(type, rate);
  try {
    return { rate, settings, bars: (await buildBars(loaded, settings, job)).bars };
  } catch (error) {
    if (error instanceof InputError)
      return { rate, settings, bars: error, isHopeless: error.setting === 'bars.type' };
    throw error;
  }
}

/** The settings that give a type about `perDay` bars a day. A fixed size has to be searched for. */
export async function settingsFor(
  loaded: LoadedStudy,
  type: SizedType,
  sizing: BarSizing,
  job: Job,
): Promise<BarSettings> {
  const sizer = await sizerOf(loaded, sizing, job);
  if (!sizer.isFixed) return sizer.settingsAt(type, sizing.perDay);
  const tryRate = async (rate: number): Promise<SizedBars & { count: number }> => {
    const sized = await sizedBars(loaded, sizer, type, rate, job);
    return { ...sized, count: sized.bars instanceof InputError ? 0 : sized.bars.close.length };
  };
  return (await matchCount(await tryRate(sizing.perDay), sizing.perDay * sizer.days.length, tryRate))
    .settings;
}
