import { ROLES } from '#shared/results/models';
import type { Settings } from '../../forms/field-schema';

/** Three given shares must add up to 1, so when one of them moves, another is left to take the rest. */
export function balanced(edited: Settings, before?: Settings): Settings {
  if (!ROLES.every((role) => typeof edited[role] === 'number')) return edited;
  const freed = edited.train === before?.train ? 'train' : 'validation';
  return { ...edited, [freed]: undefined };
}
