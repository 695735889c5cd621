import * as z from 'zod';
import type { EventDetail, EventMark, LabelHistory, ReviewedEdit } from '../results/events';
import type { LabelBox, LabelsSummary } from '../results/labels';
import type { Lines } from '../results/lines';
import { eventFilter } from '../schema/event-filter';
import { type LabelPatch, labelPatch } from '../schema/manual-labels';
import { barRange, barWindow, index, ofStudy } from './inputs';

const filter = eventFilter.default({});

export const labelInputs = {
  labels: ofStudy,
  /** The labels whose events are in [fromBar, toBar); evenly thinned where there are over `most`. */
  labelBoxes: ofStudy.extend({ filter, ...barRange, most: z.int().min(1).max(5000) }),
  labelHistory: ofStudy,
  /** No lines unless the events are CUSUM's. */
  cusumSums: ofStudy.extend(barWindow),
  /** Any bar, event or not. Null past the last. */
  event: ofStudy.extend({ bar: index }),
  /** The bar of the event after or before a bar, if there is one; or of the first from a time on, else the last. */
  nextEvent: ofStudy.extend({
    filter,
    from: z.union([z.strictObject({ bar: index, by: z.int() }), z.strictObject({ time: z.number() })]),
  }),
  /** How many events pass, and the bar's row in the table of them. */
  filterEvents: ofStudy.extend({ filter, bar: index.optional() }),
  manualEdits: ofStudy,
  /** Saves changes to the manual labels at once, and gives the patches that undo them. */
  editLabels: ofStudy.extend({ patches: z.array(labelPatch) }),
};

export interface LabelResults {
  labels: LabelsSummary;
  labelBoxes: { type: LabelBox['type']; boxes: LabelBox[]; total: number; marks: EventMark[] };
  labelHistory: LabelHistory;
  cusumSums: Lines;
  event: EventDetail | null;
  nextEvent: number | null;
  filterEvents: { count: number; row: number | null };
  manualEdits: { file: string | null; edits: ReviewedEdit[] };
  editLabels: LabelPatch[];
}
