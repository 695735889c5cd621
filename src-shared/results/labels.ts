import type { Micros } from '../time';

export const OUTCOMES = ['timeout', 'profit', 'stop'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether labels are classes or numbers. */
export type Task = 'classification' | 'regression';

/** Events that got no label, by cause. */
export interface LeftOut {
  /** The volatility was not known yet. */
  warmUp: number;
  /** The horizon passes the end of the data. */
  pastEnd: number;
  /** No tick fell within the horizon. */
  noTicks: number;
  /** A timeout with no move has no sign. */
  flat: number;
}

export interface LabelsSummary {
  /** Changes whenever the labels do. */
  key: string;
  events: number;
  count: number;
  leftOut: LeftOut;
  outcomes: Record<Outcome, number>;
  classes: { label: number; count: number }[];
  /** The sum of the uniqueness weights: how many labels that do not overlap these are worth. */
  effectiveCount: number;
  medianHolding: Micros;
}

/** One label, as the chart draws it. A bar number equal to the bar count is the unfinished last bar. */
export interface LabelBox {
  /** The label's number, from 0. */
  index: number;
  bar: number;
  exitBar: number;
  deadlineBar: number;
  time: Micros;
  exitTime: Micros;
  knownTime: Micros;
  entryPrice: number;
  exitPrice: number;
  /** Null where there is no barrier, as with zero volatility. */
  upper: number | null;
  lower: number | null;
  outcome: Outcome;
  label: number;
  weight: number;
}
