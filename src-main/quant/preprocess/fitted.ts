import type { StepAccount } from '#shared/results/preprocess';
import type { PreprocessStep } from '#shared/schema/preprocess';
import type { FeatureColumns } from '../models/learner';
import type { Gate } from './gates/gate';
import type { Projection } from './projection';
import type { Scaling } from './scaling';

/** A fold's training rows, in order of time. */
export interface PreprocessRequest {
  steps: PreprocessStep[];
  names: string[];
  features: FeatureColumns;
  /** Each row's class, as an index from 0, or its value. */
  targets: Float64Array;
  weights: Float64Array;
  /** 0 for regression. */
  classCount: number;
  seed: number;
}

export type FittedStep =
  | { type: 'keep'; columns: number[] }
  | ({ type: 'scale' } & Scaling)
  | ({ type: 'project' } & Projection)
  | ({ type: 'gate' } & Gate);

/** Plain data, with Float32Array and Float64Array among it. */
export interface FittedPreprocess {
  inputNames: string[];
  /** The dropping of constant columns, then one for each step of the study. */
  steps: FittedStep[];
  /** Of the columns that come out. */
  names: string[];
  /** For each column that comes out, the index of its input column, or null after PCA. */
  sources: (number | null)[];
  /** One for each of `steps`. */
  accounts: StepAccount[];
}

/** Whether the columns that come out of these steps are on a common scale. */
export function isScaled(steps: PreprocessStep[]): boolean {
  return steps.some(({ type }) => ['minMax', 'standard', 'robust', 'pca'].includes(type));
}
