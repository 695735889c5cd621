import type { Arena } from '../kernels/arena';
import type { Crew } from '../kernels/crew';
import type { TrainingTable } from './training-table';

/** Features by column, all of one length and all finite. They are float32, as an exported model receives them. */
export type FeatureColumns = Float32Array[];

export interface LabelledRows {
  features: FeatureColumns;
  /** Each row's class, as an index from 0. */
  classes: Uint8Array;
  /** Each row's sample weight. Their mean is 1. */
  weights: Float64Array;
}

/** The weighted mean log losses. `validation` is null where there are no such rows. */
export interface Losses {
  train: number;
  validation: number | null;
}

/** What one thread has for a fit. */
export interface Workshop {
  table: TrainingTable;
  arena: Arena;
  crew: Crew;
  seed: number;
}

/** Told of each tree or iteration, and of how much of the fit is done, from 0 to 1. */
export type OnStep = (losses: Losses, fraction: number) => void;

export interface Fit<Fitted> {
  fitted: Fitted;
  /** Exactly what `scores` gives for the validation rows, from a learner that already has it. */
  validationScores?: ArrayLike<number>[];
}

export interface Learner<Settings, Fitted> {
  /**
   * Runs on every thread of a fit, to lay out arrays and declare loops. It must not write to the arena.
   * The function that it returns runs on the leader alone.
   */
  prepare(settings: Settings, workshop: Workshop): (onStep: OnStep) => Fit<Fitted> | Promise<Fit<Fitted>>;
  /** The columns of scores that `classProbabilities` takes. */
  scores(fitted: Fitted, features: FeatureColumns): ArrayLike<number>[];
}
