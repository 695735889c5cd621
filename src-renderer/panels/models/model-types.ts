import { STUDY_FIELDS, typeOf } from '../../forms/field-schema';

export const MODEL = STUDY_FIELDS.models.additionalProperties ?? {};
export const TYPES = MODEL.oneOf ?? [];

export function readsWindows(type: unknown): boolean {
  return TYPES.some((one) => typeOf(one) === type && one.properties?.sequence !== undefined);
}
