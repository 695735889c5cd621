import * as z from 'zod';
import type { ModelsSummary } from '../results/models';
import { ofStudy } from './inputs';

export const modelInputs = {
  /** `final` also scores the locked test part, and records the look. */
  train: ofStudy.extend({ final: z.boolean().default(false) }),
  /** The scores, if every model is already trained on these very settings. Trains nothing. */
  trained: ofStudy,
};

export interface ModelResults {
  train: ModelsSummary;
  trained: ModelsSummary | null;
}
