import type { LabelSettings } from '../schema/labels';
import type { EventKey, LabelEdit } from '../schema/manual-labels';
import type { Micros } from '../time';
import type { LabelBox, LeftOut } from './labels';

/** Why an edit, or its label, is not applied. */
export type Mismatch = 'instrument' | 'noBar' | 'noEvent' | 'noLabel' | 'misfit';

export const MISMATCHES: Record<Mismatch, string> = {
  instrument: 'It is of another instrument',
  noBar: 'No bar closes at its time',
  noEvent: 'Its bar is not an event',
  noLabel: 'Its event is left out',
  misfit: 'Its label means something else',
};

/** An edit, set against the study as it now is. */
export interface ReviewedEdit extends LabelEdit {
  bar: number | null;
  computedLabel: number | null;
  /** Whether the bar is an event only because of it. */
  isAdded: boolean;
  mismatch: Mismatch | null;
}

/** Whether an edit's label stands in place of the computed one. */
export function isChanged({ label, exclude, mismatch }: ReviewedEdit): boolean {
  return label !== undefined && !exclude && !mismatch;
}

export interface ManualCounts {
  applied: number;
  unmatched: number;
  /** Among the applied. One edit may do several of these. */
  changed: number;
  added: number;
  excluded: number;
  annotated: number;
}

/** What a study's labels stand for, and so what a manual one may be. */
export interface LabelKind {
  meaning: string;
  /** Null where any number will do. */
  choices: number[] | null;
}

/** What one event's label stands for. That a long made money says nothing of a short. */
export function meaningOf({ meaning }: LabelKind, side: number): string {
  return side === 0 ? meaning : `${side > 0 ? 'long' : 'short'} ${meaning}`;
}

/** A sign on an event that has no label, or that has an edit. */
export interface EventMark {
  bar: number;
  price: number;
  kind: 'leftOut' | 'excluded' | 'manual' | 'annotated';
  /** A manual label. */
  label?: number;
}

/** All that explains one bar as an event. */
export interface EventDetail {
  bar: number;
  key: EventKey;
  origin: 'rule' | 'added' | 'none';
  settings: LabelSettings;
  /** Its label; for an excluded event or a plain bar, the one that it would get. */
  box: LabelBox | null;
  /** Why there is no box. */
  leftOut: keyof LeftOut | null;
  edit: ReviewedEdit | null;
  /** The ticks that tell its story, as [fromTick, toTick), and its bar's last. */
  path: { fromTick: number; eventTick: number; toTick: number };
}

export interface Bin {
  from: number;
  to: number;
  count: number;
}

/** The labels whose events are in one stretch of time. */
export interface Period {
  from: Micros;
  to: Micros;
  /** Empty for a regression. */
  classes: { label: number; count: number }[];
  /** The 10th, 50th and 90th percentiles of a regression's labels. */
  quantiles: number[] | null;
  /** How many labels span a bar. */
  concurrency: { mean: number; most: number };
}

export interface LabelHistory {
  periods: Period[];
  holding: Bin[];
}
