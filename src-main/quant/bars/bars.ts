export const BAR_COLUMNS = [
  'openTime',
  'closeTime',
  'open',
  'high',
  'low',
  'close',
  'volume',
  'value',
  'ticks',
  'vwap',
  'lastTick',
  'threshold',
  'bounded',
] as const;

export type BarColumn = (typeof BAR_COLUMNS)[number];

/**
 * A run of finished bars, as columns of one length. A bar is known at its `closeTime`; `lastTick` is the number
 * of its last tick; `vwap` is NaN where it has no volume. `threshold` is the one in force when it closed, or its
 * interval; `bounded` is 1 if a bound on its length closed it. Each bar starts on the tick after the one before.
 */
export type Bars = Record<BarColumn, Float64Array>;
