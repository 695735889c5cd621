import { DAY, MILLISECOND, type Micros, durationMicros, durationMonths } from '#shared/time';

export interface CompletedDay {
  /** In days since 1970. */
  date: number;
  amount: number;
  /** From its first tick to its last. */
  span: Micros;
  /** Whether its first tick came in the last quarter of the session. */
  startedLate: boolean;
}

/** The mean amount traded in a day, from completed days alone. */
export interface DailyMean {
  lookback: string;
  update: string;
  days: CompletedDay[];
  longestSpan: Micros;
  /** The period of `update` in which the mean was last renewed. */
  period: number | null;
  mean: number | null;
}

const DAY_IN_MILLISECONDS = DAY / MILLISECOND;

function periodOf(date: number, update: string): number {
  const months = durationMonths(update);
  if (Number.isNaN(months)) return Math.floor((date * DAY) / durationMicros(update));
  const day = new Date(date * DAY_IN_MILLISECONDS);
  return Math.floor((12 * day.getUTCFullYear() + day.getUTCMonth()) / months);
}

function dateBefore(date: number, lookback: string): number {
  const months = durationMonths(lookback);
  if (Number.isNaN(months)) return date - durationMicros(lookback) / DAY;
  const day = new Date(date * DAY_IN_MILLISECONDS);
  return day.setUTCMonth(day.getUTCMonth() - months) / DAY_IN_MILLISECONDS;
}

export function startDailyMean(lookback: string, update: string): DailyMean {
  return { lookback, update, days: [], longestSpan: 0, period: null, mean: null };
}

/** Records a completed day, and renews the mean if that is due on `nextDate`. */
export function completeDay(state: DailyMean, day: CompletedDay, nextDate: number): void {
  state.days.push(day);
  state.longestSpan = Math.max(state.longestSpan, day.span);
  // Data often starts late in a day. A lone stub has no longer day to show it up, and would make bars far too small.
  if (state.mean === null && state.days.length === 1 && day.startedLate) return;

  const period = periodOf(nextDate, state.update);
  if (period === state.period) return;
  const earliest = dateBefore(nextDate, state.lookback);
  const fullDays = state.days.filter(({ span }) => span >= state.longestSpan / 2);
  const recent = fullDays.filter(({ date }) => date >= earliest);
  // After a gap longer than the lookback, the last full day stands in.
  state.days = recent.length > 0 ? recent : fullDays.slice(-1);
  const total = state.days.reduce((sum, { amount }) => sum + amount, 0);
  if (total === 0) return;
  state.mean = total / state.days.length;
  state.period = period;
}
