import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { GroupSettings } from '#shared/schema/validation';

const MOST_FOLDS = 300;

/** K-fold is the combinatorial scheme with one group held out at a time. */
export function groupCounts(settings: GroupSettings): { groups: number; heldOut: number } {
  return settings.type === 'purgedKFold'
    ? { groups: settings.folds, heldOut: 1 }
    : { groups: settings.groups, heldOut: settings.testGroups };
}

export function checkGroups(settings: GroupSettings): void {
  const { groups, heldOut } = groupCounts(settings);
  if (heldOut >= groups) {
    const message = `Holding out ${heldOut} of ${groups} groups leaves none to train on. Hold out fewer.`;
    throw new InputError(message, 'validation.testGroups');
  }
  let folds = 1;
  for (let chosen = 1; chosen <= heldOut; chosen++) folds = (folds * (groups - heldOut + chosen)) / chosen;
  if (folds <= MOST_FOLDS) return;
  throw new InputError(
    `${heldOut} of ${groups} groups make ${countText(folds)} folds, and the limit is ${MOST_FOLDS}. Use fewer groups, or hold out fewer.`,
    'validation.groups',
  );
}

/** Every ascending choice of `size` groups from [from, groups). López de Prado (2018), section 12.4. */
export function choicesOf(groups: number, size: number, from = 0): number[][] {
  if (size === 0) return [[]];
  const choices = [];
  for (let first = from; first <= groups - size; first++)
    choices.push(...choicesOf(groups, size - 1, first + 1).map((rest) => [first, ...rest]));
  return choices;
}
