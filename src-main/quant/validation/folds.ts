import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { Role } from '#shared/results/models';
import type { GroupSettings, SplitSettings, ValidationSettings } from '#shared/schema/validation';
import { isoTime } from '#shared/time';
import { rowRange } from '../row-numbers';
import { checkGroups, choicesOf, groupCounts } from './groups';
import {
  type BarredSpan,
  type Embargo,
  FOR_EVER,
  type InputWindow,
  type LabelSpans,
  barredSpan,
  embargoOf,
  purge,
} from './purge';
import { runsOf, without } from './row-runs';
import { fillSplit, splitRows } from './split';

export interface Fold {
  /** Row numbers, ascending. */
  rows: Record<Role, Uint32Array>;
  /** The rows that each part lost because their labels reach into another, or start in its embargo. */
  purged: Record<Role, Uint32Array>;
  /** The times that no training label may touch, whichever series of bars it is from. */
  barred: BarredSpan[];
}

export interface Folds {
  /** The last is the final one, whose model is exported and meets the test part. */
  folds: Fold[];
  /** How many of them, from the first, have validation rows: all but a final fold that trains on all unlocked rows. */
  scored: number;
}

const NO_ROWS = new Uint32Array();
/** Of a fold's training rows, the share at the end that tuning and early stopping go by. */
const INNER_SHARE = 0.25;

/** The settings, checked, with all that can be filled in without the rows. */
export function fillValidation(settings: ValidationSettings): ValidationSettings {
  if (settings.type === 'split') return fillSplit(settings);
  checkGroups(settings);
  return settings;
}

/** The rows before the test part, and the test part. */
function lockTest(settings: ValidationSettings, { time }: LabelSpans): [Uint32Array, Uint32Array] {
  if (settings.type === 'split') {
    const { train, validation, test } = splitRows(settings, time);
    return [rowRange(0, train.length + validation.length), test];
  }
  const end = time.length - Math.round(settings.test * time.length);
  return [rowRange(0, end), rowRange(end, time.length)];
}

function barredBy(heldOut: Uint32Array, spans: LabelSpans, embargo: Embargo): BarredSpan[] {
  return runsOf(heldOut).map((block) => barredSpan(block, spans, embargo));
}

/** The rows that may be looked at: all but the locked test part, and those whose labels reach into it. */
export function unlockedRows(settings: ValidationSettings, spans: LabelSpans): Uint32Array {
  const [before, test] = lockTest(settings, spans);
  return purge(before, barredBy(test, spans, FOR_EVER), spans);
}

function purgedFold(parts: Record<Role, Uint32Array>, spans: LabelSpans, embargo: Embargo): Fold {
  const locked = barredBy(parts.test, spans, FOR_EVER);
  const barred = [...barredBy(parts.validation, spans, embargo), ...locked];
  const train = purge(parts.train, barred, spans);
  const validation = purge(parts.validation, locked, spans);
  return {
    rows: { train, validation, test: parts.test },
    purged: {
      train: without(parts.train, train),
      validation: without(parts.validation, validation),
      test: NO_ROWS,
    },
    barred,
  };
}

function splitFolds(settings: SplitSettings, spans: LabelSpans): Folds {
  const { time } = spans;
  const fold = purgedFold(splitRows(settings, time), spans, FOR_EVER);
  for (const role of ['train', 'validation'] as const) {
    if (fold.rows[role].length > 0) continue;
    const extent = time.length === 0 ? '' : `, from ${isoTime(time[0])} to ${isoTime(time[time.length - 1])}`;
    throw new InputError(
      fold.purged[role].length > 0
        ? `The labels of all ${countText(fold.purged[role].length)} rows of the ${role} part reach into a later part, so none is left. Shorten the horizon, enlarge the part or add data.`
        : `The ${role} part gets none of the ${countText(time.length)} rows${extent}. Change the shares or end dates, or add data.`,
      `validation.${role}`,
    );
  }
  return { folds: [fold], scored: 1 };
}

function groupFolds(settings: GroupSettings, spans: LabelSpans, embargo: Embargo): Folds {
  const [before, test] = lockTest(settings, spans);
  const final = purgedFold({ train: before, validation: NO_ROWS, test }, spans, FOR_EVER);
  const rows = final.rows.train;
  const { groups, heldOut } = groupCounts(settings);
  const setting = settings.type === 'purgedKFold' ? 'folds' : 'groups';
  if (rows.length < groups) {
    const message = `${countText(rows.length)} rows cannot be cut into ${groups} ${setting}. Use fewer, or add data.`;
    throw new InputError(message, `validation.${setting}`);
  }
  const scored = choicesOf(groups, heldOut).map((choice, number) => {
    const isHeldOut = (place: number): boolean => choice.includes(Math.floor((place * groups) / rows.length));
    const train = rows.filter((_, place) => !isHeldOut(place));
    const validation = rows.filter((_, place) => isHeldOut(place));
    const fold = purgedFold({ train, validation, test: NO_ROWS }, spans, embargo);
    if (fold.rows.train.length > 0) return { ...fold, barred: [...fold.barred, ...final.barred] };
    throw new InputError(
      `Purging leaves fold ${number} none of its ${countText(train.length)} training rows. Shorten the horizon or the embargo, use more ${setting}, or add data.`,
      `validation.${setting}`,
    );
  });
  return { folds: [...scored, final], scored: scored.length };
}

/** @param closeTime Of every bar, for an embargo that is counted in bars. */
export function makeFolds(
  settings: ValidationSettings,
  spans: LabelSpans,
  closeTime: Float64Array,
  windows?: InputWindow[],
): Folds {
  const filled = fillValidation(settings);
  return filled.type === 'split'
    ? splitFolds(filled, spans)
    : groupFolds(filled, spans, embargoOf(filled.embargo, closeTime, windows));
}

/** A fold within a fold's training rows, so that what is chosen by a score is never chosen by the reported one. */
export function innerFold({ rows, barred }: Fold, spans: LabelSpans): Fold {
  const cut = Math.floor((1 - INNER_SHARE) * rows.train.length);
  const parts = { train: rows.train.slice(0, cut), validation: rows.train.slice(cut), test: NO_ROWS };
  const inner = purgedFold(parts, spans, FOR_EVER);
  return { ...inner, barred: [...inner.barred, ...barred] };
}

/** The same parts, with some of their rows only. */
export function keepRows({ folds, scored }: Folds, isKept: (row: number) => boolean): Folds {
  const kept = ({ train, validation, test }: Fold['rows']): Fold['rows'] => ({
    train: train.filter(isKept),
    validation: validation.filter(isKept),
    test: test.filter(isKept),
  });
  return {
    scored,
    folds: folds.map((fold) => ({ ...fold, rows: kept(fold.rows), purged: kept(fold.purged) })),
  };
}

/** The folds that hold out any row. */
export function listedFolds({ folds }: Folds): Fold[] {
  return folds.filter(({ rows }) => rows.validation.length + rows.test.length > 0);
}
