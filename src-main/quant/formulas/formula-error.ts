import { placeText } from '#shared/formula-place';
import { InputError } from '#shared/input-error';

export interface Formula {
  name: string;
  text: string;
  /** The setting that holds it. */
  setting: string;
}

/** @param at The place of the mistake in the formula's text, from 0. */
export function formulaError(formula: Formula, at: number, cause: string, remedy: string): InputError {
  return new InputError(`${cause} ${placeText(at)} "${formula.name}". ${remedy}`, formula.setting);
}
