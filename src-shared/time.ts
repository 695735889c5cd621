/** An instant, in microseconds since 1970 UTC, or a length of time in microseconds. */
export type Micros = number;

export const MILLISECOND: Micros = 1000;
export const SECOND: Micros = 1000 * MILLISECOND;
export const MINUTE: Micros = 60 * SECOND;
export const HOUR: Micros = 60 * MINUTE;
export const DAY: Micros = 24 * HOUR;

const UNITS: Record<string, Micros> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND, ms: MILLISECOND };
const FIXED_DURATION = /^(\d+(?:\.\d+)?)(ms|s|m|h|d)$/;
const MONTHS = /^(\d+)mo$/;

/** The length of `500ms`, `30s`, `5m`, `4h` or `7d`; NaN for any other text. */
export function durationMicros(text: string): Micros {
  const match = FIXED_DURATION.exec(text);
  return match ? Math.round(Number(match[1]) * UNITS[match[2]]) : NaN;
}

/** The count in `12mo`; NaN for any other text. */
export function durationMonths(text: string): number {
  return Number(MONTHS.exec(text)?.[1]);
}

/** A length as a study would spell it, in the largest unit that it fills, to three digits. */
export function durationText(length: Micros): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => length >= size) ?? ['ms', MILLISECOND];
  return `${Number((length / size).toPrecision(3))}${unit}`;
}

/** ISO 8601 in UTC, with milliseconds, and microseconds where there are any. */
export function isoTime(time: Micros): string {
  const milliseconds = Math.floor(time / MILLISECOND);
  const rest = time - milliseconds * MILLISECOND;
  const text = new Date(milliseconds).toISOString();
  return rest === 0 ? text : `${text.slice(0, -1)}${String(rest).padStart(3, '0')}Z`;
}
