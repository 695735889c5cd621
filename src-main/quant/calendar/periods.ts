import { DAY, MILLISECOND } from '#shared/time';

export type Period = 'day' | 'week' | 'month';

/** The longest first, each with the days that the data must span to hold a handful of them. */
const LEAST_DAYS: [Period, number][] = [
  ['month', 180],
  ['week', 28],
  ['day', 3],
];

/** 1970 began on a Thursday. A week starts on Sunday, when some markets open. */
const DAYS_SINCE_SUNDAY = 4;

function periodNumber(date: number, period: Period): number {
  if (period === 'day') return date;
  if (period === 'week') return Math.floor((date + DAYS_SINCE_SUNDAY) / 7);
  const day = new Date((date * DAY) / MILLISECOND);
  return 12 * day.getUTCFullYear() + day.getUTCMonth();
}

/** The period to measure stability across, for these rising dates in days since 1970. */
export function fittingPeriod(dates: number[]): Period | null {
  const span = dates[dates.length - 1] - dates[0] + 1;
  return (dates.length >= 3 && LEAST_DAYS.find(([, least]) => span >= least)?.[0]) || null;
}

/** For each period that has any of the dates, their places [from, to). */
export function periodsOf(dates: number[], period: Period): [number, number][] {
  const numbers = dates.map((date) => periodNumber(date, period));
  const starts = [...numbers.keys()].filter((at) => numbers[at] !== numbers[at - 1]);
  return starts.map((start, at) => [start, starts[at + 1] ?? dates.length]);
}
