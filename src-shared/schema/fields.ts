import * as z from 'zod';
import { DAY, durationMicros, durationMonths } from '../time';

// The window's content security policy forbids the generated code that Zod would otherwise try.
z.config({ jitless: true });

declare module 'zod' {
  interface GlobalMeta {
    /** Shown after the value. */
    unit?: string;
    /** The useful range. A typed value may lie outside it. */
    slider?: { min: number; max: number; log?: boolean };
    /** Measured in the `unit` setting beside it. Its slider's range is given in volatilities. */
    inChosenUnit?: boolean;
    /** Settings of one group exclude each other. */
    oneOfGroup?: string;
    /** What a form shows for a setting that is left out, if not "Auto". */
    whenAbsent?: string;
    /** Rarely changed, so forms fold it away. */
    advanced?: boolean;
    /** The text may name a file, so forms offer to pick one under this title. */
    pickFile?: string;
    /** Of named entries among other settings: forms show their title above them. */
    hasHeading?: boolean;
    /** The text is a formula in this role, so forms give it the formula editor. */
    formula?: 'feature' | 'label' | 'side';
  }
}

const LONGEST = 36_500 * DAY;

function isDuration(text: string): boolean {
  const length = durationMicros(text);
  return length > 0 && length <= LONGEST;
}

export const duration = z.string().refine(isDuration, 'must be a duration such as 500ms, 30s, 5m, 4h or 7d');

export const daysOrMonths = z
  .string()
  .refine(
    (text) =>
      (isDuration(text) && durationMicros(text) % DAY === 0) ||
      (durationMonths(text) > 0 && durationMonths(text) <= 1200),
    'must be whole days or months, such as 30d or 12mo',
  );

export const barsOrDuration = z.union([z.int().min(1), duration], {
  error: 'must be a number of bars, or a duration such as 30s, 5m or 4h',
});

export const clockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time of day such as 09:30');

function isTimeZone(name: string): boolean {
  // Abbreviations are refused: BST means Bangladesh to the time zone database, and CST is three places.
  if (name !== 'UTC' && !name.includes('/')) return false;
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZone = z.string().refine(isTimeZone, 'must be UTC or a region, such as America/New_York');

/** Names become column and file names, so they are kept plain. */
export const plainName = z
  .string()
  .regex(
    /^\p{L}[\p{L}\p{N}_-]{0,63}$/u,
    'must start with a letter and hold up to 64 letters, digits, _ or -',
  );

export const priceUnit = z.enum(['volatility', 'return', 'price']).default('volatility');
