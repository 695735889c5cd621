import { MINUTE, type Micros } from '../time';

export const SHORTEST_GAP = 5 * MINUTE;

/** A stretch without data while the market is usually open. */
export interface Gap {
  start: Micros;
  end: Micros;
  /** The part of it within the usual hours. */
  missed: Micros;
}

/** A value for each trading day. A trailing mean is null until the data is as long as its window. */
export interface DailySeries {
  measure: 'volume' | 'value' | 'ticks';
  amounts: number[];
  monthMeans: (number | null)[];
  yearMeans: (number | null)[];
}

export interface Coverage {
  /** Dates are in days since 1970. Ticks are counted where there are no sizes. */
  daily: { dates: number[]; series: DailySeries[] };
  /** `closures` counts the silences that are no gaps: nights, breaks and weekends. */
  gaps: { count: number; missed: Micros; closures: number; longest: Gap[] };
}
