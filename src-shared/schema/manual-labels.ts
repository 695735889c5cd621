import * as z from 'zod';
import type { Micros } from '../time';

export const MANUAL_LABELS_FORMAT = 1;
export const LONGEST_NOTE = 2000;

const note = z
  .string()
  .max(LONGEST_NOTE)
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character');

/** What an edit can say of its event. */
const decisions = z.strictObject({
  /** Makes the bar an event, if the study's rule does not. */
  add: z.boolean(),
  exclude: z.boolean(),
  label: z.number(),
  /** What the label stood for when it was set, so that it is never read as something else. */
  meaning: z.string(),
  note,
});

export const manualLabelsSchema = z.strictObject({
  format: z.literal(MANUAL_LABELS_FORMAT),
  edits: z.array(
    z.strictObject({
      instrument: z.string(),
      time: z.iso.datetime({ offset: true, error: 'must be a time such as 2024-03-01T14:30:00.250Z' }),
      ordinal: z.int().min(0).default(0),
      ...decisions.partial().shape,
    }),
  ),
});

/** Names an event in a way that outlasts the bars' numbers. */
export interface EventKey {
  instrument: string;
  /** The close of the event's bar. */
  time: Micros;
  /** How many earlier bars close at the very same time. */
  ordinal: number;
}

export type Decisions = Partial<z.output<typeof decisions>>;
export type LabelEdit = EventKey & Decisions;

/** Sets some decisions on an event, and leaves the others. Null takes one back. */
export const labelPatch = z.strictObject({
  event: z.strictObject({ instrument: z.string(), time: z.int(), ordinal: z.int().min(0) }),
  set: z.strictObject({
    add: z.boolean().nullish(),
    exclude: z.boolean().nullish(),
    label: z.number().nullish(),
    meaning: z.string().nullish(),
    note: note.nullish(),
  }),
});
export type LabelPatch = z.output<typeof labelPatch>;

export const NO_DECISIONS = { add: null, exclude: null, label: null, meaning: null, note: null };
