import { type DayTotal, advanceDailyTotals } from '#quant/ticks/daily-totals';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';

/** The trading days that have ticks, with their totals. */
export function daysStage({ services, ticks, ticksKey, market }: LoadedStudy): Stage<DayTotal[]> {
  return services.cache.stage({
    name: 'days',
    inputs: [ticksKey, market],
    async compute({ signal }) {
      const days: DayTotal[] = [];
      await ticks.pass({ signal, advance: (chunk) => advanceDailyTotals(days, chunk, market) });
      return days;
    },
  });
}
