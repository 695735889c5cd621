import type { Micros } from '../time';

export const BARRIER_OUTCOMES = ['timeout', 'profit', 'stop'] as const;
/** For labels without barriers: which way the price went from entry to exit. */
export const MOVE_OUTCOMES = ['flat', 'up', 'down'] as const;
export const OUTCOMES = [...BARRIER_OUTCOMES, ...MOVE_OUTCOMES] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether labels are classes or numbers. */
export type Task = 'classification' | 'regression';

/** Events that got no label, by cause. */
export interface LeftOut {
  /** The volatility was not known yet, or there were too few earlier bars. */
  warmUp: number;
  /** The horizon passes the end of the data. */
  pastEnd: number;
  /** No tick fell within the horizon. */
  noTicks: number;
  /** A sign was asked for, and neither a long nor a short made money. */
  flat: number;
  /** The side of a meta-label was 0, or not given yet. */
  noSide: number;
  /** The label's formula had no value. */
  missing: number;
}

/** What the spread does to barrier labels on quotes. */
export interface SpreadToll {
  /** The events whose label at the mid price is a trade that made money: 1, or without a side also −1. */
  winners: number;
  /** Those of them that do not keep that label on bid and ask. */
  lost: number;
}

/** What became of the rows of a signals file. Each is counted once. */
export interface SignalCounts {
  rows: number;
  used: number;
  /** Before the first bar opened. */
  beforeData: number;
  /** After the last bar closed. */
  afterData: number;
  /** No bar closed soon enough after it. */
  late: number;
  /** A later row has the same time. */
  duplicated: number;
  /** Another signal falls to the same bar. */
  sharingBar: number;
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
