import type { LabelSettings } from '../schema/labels';
import type { Micros } from '../time';
import type { Bin, LabelKind, ManualCounts } from './events';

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
  /** Changes whenever the labels or their notes do. */
  key: string;
  type: LabelSettings['type'];
  task: Task;
  kind: LabelKind;
  events: number;
  count: number;
  leftOut: LeftOut;
  outcomes: Record<Outcome, number>;
  /** Empty for a regression, which has a distribution in their place. */
  classes: { label: number; count: number }[];
  distribution: Bin[];
  /** The sum of the uniqueness weights: how many labels that do not overlap these are worth. */
  effectiveCount: number;
  medianHolding: Micros;
  ambiguous: number;
  crossingGap: number;
  manual: ManualCounts;
  spread?: SpreadToll;
  signals?: SignalCounts;
}

/** One label, as the chart draws it. A bar number equal to the bar count is the unfinished last bar. */
export interface LabelBox {
  type: LabelSettings['type'];
  bar: number;
  entryBar: number;
  exitBar: number;
  deadlineBar: number;
  time: Micros;
  entryTime: Micros;
  exitTime: Micros;
  knownTime: Micros;
  entryPrice: number;
  exitPrice: number;
  /** Null where there is no barrier, as with zero volatility. */
  upper: number | null;
  lower: number | null;
  /** A line that shows what the label measures: a trend's fit, a mean price, or the level that an extremum beats. */
  guide: { fromBar: number; toBar: number; from: number; to: number } | null;
  /** A meta-label's side, 1 or −1; otherwise 0. */
  side: number;
  outcome: Outcome;
  /** How the computed label compares with 0, or a mean with the present value. */
  lean: (typeof MOVE_OUTCOMES)[number];
  label: number;
  /** The label without any manual edit. */
  computedLabel: number;
  midLabel: number | null;
  statistic: number | null;
  netReturn: number | null;
  isAmbiguous: boolean;
  crossesGap: boolean;
  /** Null for a label that the study does not use. */
  weight: number | null;
}
