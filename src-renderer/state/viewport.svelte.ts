import type { Micros } from '#shared/time';

export interface Dates {
  from: Micros;
  to: Micros;
}

/** The instant under the pointer, within the dates of the candle there. */
export interface Cursor extends Dates {
  time: Micros;
}

/** What a chart looks at. It is kept as dates, which mean the same whatever the bars are. */
export class Viewport {
  /** Undefined until the chart has chosen its first view. */
  dates = $state.raw<Dates | 'all'>();
  /** The dates in view, for the toolbar. */
  shown = $state.raw<Dates>();
  /** Charts that share a viewport show where the pointer is on any of them. */
  cursor = $state.raw<Cursor>();

  constructor(dates?: 'all') {
    this.dates = dates;
  }
}
