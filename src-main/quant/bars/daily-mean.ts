import { DAY, MILLISECOND, type Micros, durationMicros, durationMonths } from '#shared/time';

export interface CompletedDay {
  /** In days since 1970. */
  date: number;
  amount: number;
  /** From its first tick to its last. */
  span: Micros;
  /** Whether it began in the second half of the session and ran to its end, as when the data starts mid-day. */
  startedLate: boolean;
}

/** The mean amount traded in a day, from completed days alone. */
export interface DailyMean<Day extends CompletedDay = CompletedDay> {
  lookback: string;
  update: string;
  /** Just after a renewal, those that the mean was taken over. */
  days: Day[];
  /** Of the latest days, stubs included. */
  spans: Micros[];
  /** Of the days that the mean was taken over. */
  shortestSpan: Micros;
  /** The period of `update` in which the mean was last renewed. */
  period: number | null;
}

const DAY_IN_MILLISECONDS = DAY / MILLISECOND;
const SPANS_KEPT = 30;

function periodOf(date: number, update: string): number {
  const months = durationMonths(update);
  if (Number.isNaN(months)) return Math.floor((date * DAY) / durationMicros(update));
  const day = new Date(date * DAY_IN_MILLISECONDS);
  return Math.floor((12 * day.getUTCFullYear() + day.getUTCMonth()) / months);
}

export function dateBefore(date: number, lookback: string): number {
  const months = durationMonths(lookback);
  if (Number.isNaN(months)) return date - durationMicros(lookback) / DAY;
  const day = new Date(date * DAY_IN_MILLISECONDS);
  return day.setUTCMonth(day.getUTCMonth() - months) / DAY_IN_MILLISECONDS;
}

export function startDailyMean<Day extends CompletedDay>(lookback: string, update: string): DailyMean<Day> {
  return { lookback, update, days: [], spans: [], shortestSpan: 0, period: null };
}

/**
 * A day under half the usual span is a stub, such as a Sunday evening. The usual span is the upper quartile, as by
 * the longest, one stray print at night would make a stub of every day after it.
 */
function leastFullSpan(spans: Micros[]): Micros {
  return [...spans].sort((a, b) => a - b)[Math.floor(0.75 * spans.length)] / 2;
}

/**
 * Records a completed day, and renews the mean if that is due on `nextDate`, or if it proves to rest on a stub.
 * Returns the new mean, or null if it stands.
 */
export function completeDay<Day extends CompletedDay>(
  state: DailyMean<Day>,
  day: Day,
  nextDate: number,
): number | null {
  state.days.push(day);
  state.spans = [...state.spans, day.span].slice(-SPANS_KEPT);
  // A lone stub has no longer day to show it up, and would make bars far too small.
  if (state.spans.length === 1 && day.startedLate) return null;

  const period = periodOf(nextDate, state.update);
  const leastSpan = leastFullSpan(state.spans);
  if (period === state.period && state.shortestSpan >= leastSpan) return null;
  const earliest = dateBefore(nextDate, state.lookback);
  const fullDays = state.days.filter(({ span }) => span >= leastSpan);
  const recent = fullDays.filter(({ date }) => date >= earliest);
  // After a gap longer than the lookback, the last full day stands in.
  state.days = recent.length > 0 ? recent : fullDays.slice(-1);
  const total = state.days.reduce((sum, { amount }) => sum + amount, 0);
  if (total === 0) return null;
  state.shortestSpan = Math.min(...state.days.map(({ span }) => span));
  state.period = period;
  return total / state.days.length;
}
