import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { Role } from '#shared/results/models';
import type { ValidationSettings } from '#shared/schema/validation';
import { isoTime } from '#shared/time';
import { purge, type LabelSpans } from './purge';
import { fillSplit, splitRows } from './split';

export interface Fold {
  /** Row numbers, ascending. */
  rows: Record<Role, Uint32Array>;
  /** How many rows each part lost because their labels reach into another. */
  purged: Record<Role, number>;
}

/** The settings, checked, with all that can be filled in without the rows. */
export function fillValidation(settings: ValidationSettings): ValidationSettings {
  return fillSplit(settings);
}

function checkNotEmpty({ rows, purged }: Fold, role: Role, { time }: LabelSpans): void {
  if (rows[role].length > 0) return;
  const extent = time.length === 0 ? '' : `, from ${isoTime(time[0])} to ${isoTime(time[time.length - 1])}`;
  throw new InputError(
    purged[role] > 0
      ? `The labels of all ${countText(purged[role])} rows of the ${role} part reach into a later part, so none is left. Shorten the horizon, enlarge the part or add data.`
      : `The ${role} part gets none of the ${countText(time.length)} rows${extent}. Change the shares or end dates, or add data.`,
    `validation.${role}`,
  );
}

export function makeFolds(settings: ValidationSettings, spans: LabelSpans): Fold[] {
  const parts = splitRows(settings, spans.time);
  const train = purge(purge(parts.train, parts.validation, spans), parts.test, spans);
  const validation = purge(parts.validation, parts.test, spans);
  const fold = {
    rows: { train, validation, test: parts.test },
    purged: {
      train: parts.train.length - train.length,
      validation: parts.validation.length - validation.length,
      test: 0,
    },
  };
  checkNotEmpty(fold, 'train', spans);
  checkNotEmpty(fold, 'validation', spans);
  return [fold];
}

/** The rows that may be looked at: all but the locked test part, and those whose labels reach into it. */
export function unlockedRows(settings: ValidationSettings, spans: LabelSpans): Uint32Array {
  const { train, validation, test } = splitRows(settings, spans.time);
  const rows = new Uint32Array(train.length + validation.length).map((_, row) => row);
  return purge(rows, test, spans);
}
