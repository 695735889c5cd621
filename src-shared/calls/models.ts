import * as z from 'zod';
import type { Lines } from '../results/lines';
import type { FoldsSummary, ModelsSummary, NetworkOutline } from '../results/models';
import { barRange, ofStudy } from './inputs';

export const modelInputs = {
  /** Needs no training. */
  folds: ofStudy,
  networkOutline: ofStudy.extend({ model: z.string() }),
  /** `final` also scores the locked test part, and records the look. */
  train: ofStudy.extend({ final: z.boolean().default(false) }),
  /** The scores, if every model is already trained on these very settings. Trains nothing. */
  trained: ofStudy,
  /** A trained model's validation predictions: the label it `expected`, the true `label` with any band, and `marks` or a `band` on the price. */
  predictionLines: ofStudy.extend({
    model: z.string(),
    kind: z.enum(['expected', 'label', 'marks', 'band']),
    ...barRange,
    most: z.int().min(1).max(20_000),
  }),
};

export interface ModelResults {
  folds: FoldsSummary;
  networkOutline: NetworkOutline | null;
  predictionLines: Lines;
  train: ModelsSummary;
  trained: ModelsSummary | null;
}
