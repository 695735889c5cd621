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
] as const;

export type BarColumn = (typeof BAR_COLUMNS)[number];

/**
 * A run of finished bars, as columns of one length. A bar is known at its `closeTime`; `lastTick` is the number
 * of its last tick; `vwap` is NaN where it has no volume.
 */
export type Bars = Record<BarColumn, Float64Array>;
