import { sum } from 'd3-array';
import type { Span } from '#quant/calendar/trading-day';
import { timeInUsualHours } from '#quant/calendar/usual-hours';
import { type DayTotal, advanceDailyTotals, trailingMeans } from '#quant/ticks/daily-totals';
import { type Coverage, type DailySeries, SHORTEST_GAP } from '#shared/results/coverage';
import { splitClock } from '#shared/schema/clock';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { silencesStage } from './silences-stage';

const MOST_LISTED = 100;

function gapsOf({ ticks, market: { session }, report }: LoadedStudy, found: Span[]): Coverage['gaps'] {
  const whole = { start: ticks.firstTime, end: ticks.lastTime };
  const zone = session?.timeZone ?? splitClock(report.timeZone).zone;
  const gaps = timeInUsualHours(whole, found, session, zone)
    .map((missed, at) => ({ ...found[at], missed }))
    .filter(({ missed }) => missed >= SHORTEST_GAP)
    .sort((one, other) => other.missed - one.missed);
  return {
    count: gaps.length,
    missed: sum(gaps, ({ missed }) => missed),
    closures: found.length - gaps.length,
    longest: gaps.slice(0, MOST_LISTED),
  };
}

function dailyOf(days: DayTotal[], hasSize: boolean): Coverage['daily'] {
  const dates = days.map(({ date }) => date);
  const series = (measure: DailySeries['measure']): DailySeries => {
    const amounts = days.map((day) => day[measure]);
    return {
      measure,
      amounts,
      monthMeans: trailingMeans(dates, amounts, '1mo'),
      yearMeans: trailingMeans(dates, amounts, '12mo'),
    };
  };
  return { dates, series: hasSize ? [series('volume'), series('value')] : [series('ticks')] };
}

/** How much data there is on each day, and where there is none. */
export function coverageStage(loaded: LoadedStudy): Stage<Coverage> {
  const { services, ticks, ticksKey, market, report } = loaded;
  return services.cache.stage({
    name: 'coverage',
    inputs: [ticksKey, market],
    async compute(job) {
      const days: DayTotal[] = [];
      await ticks.pass({ signal: job.signal, advance: (chunk) => advanceDailyTotals(days, chunk, market) });
      const silences = await silencesStage(loaded).get(job);
      return { daily: dailyOf(days, report.hasSize), gaps: gapsOf(loaded, silences) };
    },
  });
}
