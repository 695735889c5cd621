import { durationMicros } from '#shared/time';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { type BarsResult, buildBars } from './bars-stage';

const INTERVALS = ['1ms', '10ms', '100ms', '1s', '10s', '1m', '5m', '15m', '1h', '4h'];
const MOST_BARS = 50_000;
const MOST_AS_GIVEN = { candles: 500_000, trades: 2000, quotes: 2000 };

/** The rows themselves, or time bars as fine as is cheap, for looking at the data before choosing bars. */
export function overviewStage(loaded: LoadedStudy): Stage<BarsResult> {
  const { services, ticks, ticksKey, market } = loaded;
  const shortest = (ticks.lastTime - ticks.firstTime) / Math.min(MOST_BARS, ticks.count);
  const interval = INTERVALS.find((text) => durationMicros(text) >= shortest) ?? '1d';
  const isAsGiven = ticks.count <= MOST_AS_GIVEN[market.kind];
  return services.cache.stage({
    name: 'overview',
    inputs: [ticksKey, market],
    compute: (job) => buildBars(loaded, isAsGiven ? { type: 'source' } : { type: 'time', interval }, job),
  });
}
