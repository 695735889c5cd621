import * as z from 'zod';
import { studySchema, type StudyFile } from '#shared/schema/study';

/** The part of JSON Schema that the study uses, with the metadata of its fields. */
export interface FieldSchema extends z.GlobalMeta {
  type?: string;
  const?: string;
  enum?: string[];
  default?: unknown;
  properties?: Record<string, FieldSchema>;
  additionalProperties?: FieldSchema;
  required?: string[];
  oneOf?: FieldSchema[];
  anyOf?: FieldSchema[];
}

export type Settings = Record<string, unknown>;

/** What a form knows beyond its schema, to keep values sensible when a choice changes their meaning. */
export interface FormHints {
  /** For each setting of a group, the value that would give the present result. */
  equivalents?: Settings;
  /** The size of one volatility in each unit. */
  unitSizes?: Record<string, number>;
}

export const STUDY_FIELDS = z.toJSONSchema(studySchema, { io: 'input' }).properties as Record<
  keyof StudyFile,
  FieldSchema
>;

export const typeOf = (variant: FieldSchema): string => variant.properties?.type?.const ?? '';

export const fieldsOf = (schema?: FieldSchema): [string, FieldSchema][] =>
  Object.entries(schema?.properties ?? {}).filter(([, field]) => field.const === undefined);

export function takesNumbers(field: FieldSchema): boolean {
  return field.anyOf?.some(takesNumbers) ?? (field.type === 'number' || field.type === 'integer');
}

/** "Lean ticks" for `leanTicks`. */
export function inWords(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
