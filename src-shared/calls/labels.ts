import * as z from 'zod';
import type { LabelBox, LabelsSummary } from '../results/labels';
import { barRange, index, ofStudy } from './inputs';

export const labelInputs = {
  labels: ofStudy,
  /** The labels whose events are in [fromBar, toBar); evenly thinned where there are over `most`. */
  labelBoxes: ofStudy.extend({ ...barRange, most: z.int().min(1).max(5000) }),
  /** A label by its number. */
  labelBox: ofStudy.extend({ index }),
};

export interface LabelResults {
  labels: LabelsSummary;
  labelBoxes: { boxes: LabelBox[]; total: number };
  labelBox: LabelBox | null;
}
