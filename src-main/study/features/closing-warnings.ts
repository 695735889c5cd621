import { isMidnight, lastsDays } from '#quant/ticks/candle-times';
import type { LoadedStudy } from '../load-study';

/**
 * A daily row without a closing time is known at midnight. That is safe for what a row sees of it, but a target's row
 * then sees the hours after its market really closed.
 */
export function closingWarnings({ study, instruments, market, report, ticks }: LoadedStudy): string[] {
  const others = Object.keys(instruments).filter((name) => name !== study.target);
  const isDaily = report.candles !== null && lastsDays(report.candles.interval);
  if (others.length === 0 || !isDaily || market.session || !isMidnight(report.timeZone, ticks.lastTime))
    return [];
  return [
    `The rows of ${study.target} have no closing time, so they see ${others.join(', ')} up to midnight. ` +
      'If its market closes sooner, that is look-ahead. Give each instrument its session.',
  ];
}
