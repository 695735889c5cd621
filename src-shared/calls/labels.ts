import * as z from 'zod';
import type { LabelBox, LabelsSummary } from '../results/labels';
import { type LabelPatch, labelPatch } from '../schema/manual-labels';
import { barRange, index, ofStudy } from './inputs';

export const labelInputs = {
  labels: ofStudy,
  /** The labels whose events are in [fromBar, toBar); evenly thinned where there are over `most`. */
  labelBoxes: ofStudy.extend({ ...barRange, most: z.int().min(1).max(5000) }),
  /** A label by its number. */
  labelBox: ofStudy.extend({ index }),
  /** Saves changes to the manual labels at once, and gives the patches that undo them. */
  editLabels: ofStudy.extend({ patches: z.array(labelPatch) }),
};

export interface LabelResults {
  labels: LabelsSummary;
  labelBoxes: { boxes: LabelBox[]; total: number };
  labelBox: LabelBox | null;
  editLabels: LabelPatch[];
}
