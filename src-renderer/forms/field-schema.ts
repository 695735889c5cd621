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
  items?: FieldSchema;
  minItems?: number;
  maxItems?: number;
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

export const INSTRUMENT = STUDY_FIELDS.instruments.additionalProperties ?? {};

export const typeOf = (variant: FieldSchema): string => variant.properties?.type?.const ?? '';

export const fieldsOf = (schema?: FieldSchema): [string, FieldSchema][] =>
  Object.entries(schema?.properties ?? {}).filter(([, field]) => field.const === undefined);

export function takesNumbers(field: FieldSchema): boolean {
  return field.anyOf?.some(takesNumbers) ?? (field.type === 'number' || field.type === 'integer');
}

/** Starts of names that splitting at capitals would spoil. */
const SPELLINGS: Record<string, string> = {
  dmy: 'Day first',
  mdy: 'Month first',
  histData: 'HistData',
  metaTrader: 'MetaTrader ',
  ninjaTrader: 'NinjaTrader',
  okx: 'OKX',
  rbf: 'RBF',
  relu: 'ReLU',
  tradingView: 'TradingView',
  trueFx: 'TrueFX',
};

/** "Lean ticks" for `leanTicks`. */
export function inWords(name: string): string {
  const start = Object.keys(SPELLINGS).find((known) => name.startsWith(known)) ?? name[0];
  const rest = name.slice(start.length).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return (SPELLINGS[start] ?? start.toUpperCase()) + rest;
}
