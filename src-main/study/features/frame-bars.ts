import { barSize, startBars } from '#quant/bars/advance-bars';
import { BarWriter } from '#quant/bars/bar-writer';
import { advanceFollower, startFollower } from '#quant/markets/bars-at-closes';
import type { Frame } from '#quant/markets/frame';
import { lastsDays } from '#quant/ticks/candle-times';
import { InputError } from '#shared/input-error';
import type { BarSettings } from '#shared/schema/bars';
import { HOUR, MILLISECOND, type Micros, durationMicros, durationMonths } from '#shared/time';
import type { LoadedInstrument, LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { type BarsResult, barsStage } from '../stages/bars-stage';

/** No daily candle follows the last one sooner, even with a clock change and an early close. */
const LEAST_BETWEEN_DAYS = 20 * HOUR;

export interface FrameBars extends Stage<BarsResult> {
  /** The latest time up to which more data could add no bar. */
  knownUntil: Micros;
}

/** The study with another of its instruments in the target's place, for the stages that read the target's ticks. */
export function asTarget(loaded: LoadedStudy, instrument: string): LoadedStudy {
  return { ...loaded, ...loaded.instruments[instrument], study: { ...loaded.study, target: instrument } };
}

export function isOwnBars({ study }: LoadedStudy, { instrument, timeframe }: Frame): boolean {
  return instrument === study.target && timeframe === null;
}

/** Null for ticks that are cut where the study's bars close. */
function settingsFor(
  { study, market, instruments }: LoadedStudy,
  { instrument, timeframe }: Frame,
): BarSettings | null {
  const { candles } = instruments[instrument].report;
  const own = study.bars.type === 'time' ? study.bars : undefined;
  const length = timeframe === null ? own && barSize(startBars(own, market)) : durationMicros(timeframe);
  if (!length) return candles && { type: 'source' };
  // On a grid, a candle that closes between two lines would be held back until the next.
  if (candles && (durationMonths(candles.interval) > 0 || durationMicros(candles.interval) >= length))
    return { type: 'source' };
  return {
    type: 'time',
    interval: timeframe ?? `${length / MILLISECOND}ms`,
    offset: timeframe === null ? own?.offset : undefined,
  };
}

function knownUntilOf({ ticks, report }: LoadedInstrument, settings: BarSettings | null): Micros {
  if (settings?.type !== 'source' || !report.candles) return ticks.lastTime;
  return ticks.completeUntil + (lastsDays(report.candles.interval) ? LEAST_BETWEEN_DAYS : 0);
}

function followerStage(loaded: LoadedStudy, name: string, other: LoadedInstrument): Stage<BarsResult> {
  const leader = barsStage(loaded);
  return loaded.services.cache.stage({
    name,
    inputs: [leader.key, other.ticksKey, other.market],
    async compute(job) {
      const { bars } = await leader.get(job);
      const [state, finished] = [startFollower(), new BarWriter(other.market.multiplier)];
      await other.ticks.pass({
        signal: job.signal,
        needs: ({ lastTime }) => lastTime >= bars.openTime[0] && state.next < bars.closeTime.length,
        advance: (chunk) => advanceFollower(state, bars, chunk, finished),
      });
      return { bars: finished.finish(), size: NaN };
    },
  });
}

/** The bars of any instrument at any timeframe. */
export function frameBars(loaded: LoadedStudy, frame: Frame): FrameBars {
  if (isOwnBars(loaded, frame)) return { ...barsStage(loaded), knownUntil: Infinity };
  const { instrument, timeframe } = frame;
  const name = `bars of ${instrument}${timeframe === null ? '' : ` at ${timeframe}`}`;
  const source = loaded.instruments[instrument];
  const settings = settingsFor(loaded, frame);
  const stage = settings
    ? barsStage(asTarget(loaded, instrument), settings, name)
    : followerStage(loaded, name, source);
  const underOwnSetting = (error: unknown): never => {
    if (!(error instanceof InputError)) throw error;
    const setting = timeframe === null ? `instruments.${instrument}.files` : 'features.timeframes';
    throw new InputError(`For the ${name}: ${error.message}`, setting);
  };
  return {
    ...stage,
    knownUntil: knownUntilOf(source, settings),
    get: (job) => stage.get(job).catch(underOwnSetting),
  };
}
