import { InputError } from '#shared/input-error';
import { ROLES, type Role } from '#shared/results/models';
import type { SplitSettings } from '#shared/schema/validation';
import { DAY, MILLISECOND, type Micros } from '#shared/time';
import { firstAtLeast } from '../first-at-least';
import { rowRange } from '../row-numbers';
import { TOLERANCE } from '../tolerance';

const DEFAULT_PROPORTIONS: Record<Role, number> = { train: 3, validation: 1, test: 1 };

const tidy = (share: number): number => Number(share.toFixed(12));

function usesDates(settings: SplitSettings): boolean {
  return ROLES.some((role) => typeof settings[role] === 'string');
}

function fillShares(settings: SplitSettings): SplitSettings {
  const open = ROLES.filter((role) => settings[role] === undefined);
  const given = ROLES.reduce((sum, role) => sum + Number(settings[role] ?? 0), 0);
  if (given > 1 + TOLERANCE || (open.length === 0 && given < 1 - TOLERANCE)) {
    throw new InputError(
      `The shares of train, validation and test add up to ${tidy(given)}. Make them add up to 1, or leave one out to give it the rest.`,
      'validation',
    );
  }
  const each = Math.max(0, 1 - given) / open.reduce((sum, role) => sum + DEFAULT_PROPORTIONS[role], 0);
  const shareOf = (role: Role): number | string => settings[role] ?? tidy(each * DEFAULT_PROPORTIONS[role]);
  return { type: 'split', train: shareOf('train'), validation: shareOf('validation'), test: shareOf('test') };
}

/** The last instant of a UTC day, or the instant itself. */
function lastInstant(end: string): Micros {
  return Date.parse(end) * MILLISECOND + (end.includes('T') ? 0 : DAY - 1);
}

function checkDates(settings: SplitSettings): void {
  let previous: { role: Role; end: string } | undefined;
  for (const role of ROLES) {
    const end = settings[role];
    if (end === undefined || (role === 'test' && end === 0)) continue;
    if (typeof end === 'number') {
      throw new InputError(
        `The ${role} part is a share, but another is an end date. Use one kind for all; only test may be 0.`,
        `validation.${role}`,
      );
    }
    if (previous && lastInstant(end) <= lastInstant(previous.end)) {
      throw new InputError(
        `The ${role} part ends on ${end}, not after the ${previous.role} part (${previous.end}). Put the dates in the order train, validation, test.`,
        `validation.${role}`,
      );
    }
    previous = { role, end };
  }
}

/** Checks the settings, and works out the shares not given. An end date not given depends on the rows, and stays open. */
export function fillSplit(settings: SplitSettings): SplitSettings {
  if (!usesDates(settings)) return fillShares(settings);
  checkDates(settings);
  return settings;
}

function endsByShares(settings: SplitSettings, count: number): number[] {
  let share = 0;
  return ROLES.map((role) => Math.round(tidy((share += Number(settings[role]))) * count));
}

/** Parts without a date share, in the default proportions, the rows up to the next date or the end. */
function endsByDates(settings: SplitSettings, time: Float64Array): number[] {
  const roles = ROLES.filter((role) => settings[role] !== 0);
  const ends: number[] = [];
  roles.forEach((role, place) => {
    const date = settings[role];
    if (date === undefined && place < roles.length - 1) return;
    const end = typeof date === 'string' ? firstAtLeast(time, lastInstant(date) + 1) : time.length;
    const start = ends.at(-1) ?? 0;
    const proportions = roles.slice(ends.length, place + 1).map((sharer) => DEFAULT_PROPORTIONS[sharer]);
    const total = proportions.reduce((sum, proportion) => sum + proportion);
    let sum = 0;
    for (const proportion of proportions)
      ends.push(start + Math.round(((end - start) * (sum += proportion)) / total));
  });
  return ROLES.map((_role, place) => ends[Math.min(place, ends.length - 1)]);
}

/** The row numbers of each part, before purging. Rows after the last end date are in none. */
export function splitRows(settings: SplitSettings, time: Float64Array): Record<Role, Uint32Array> {
  const filled = fillSplit(settings);
  const [train, validation, test] = usesDates(filled)
    ? endsByDates(filled, time)
    : endsByShares(filled, time.length);
  return {
    train: rowRange(0, train),
    validation: rowRange(train, validation),
    test: rowRange(validation, test),
  };
}
