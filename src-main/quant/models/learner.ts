import type { Task } from '#shared/results/labels';
import type { Crew } from '../kernels/crew';
import type { SequenceRows } from '../sequences/sequence-rows';
import type { FitArena } from './fit-arena';
import type { Link } from './outputs';
import type { TrainingTable } from './training-table';

/** Features by column, all of one length and all finite. They are float32, as an exported model receives them. */
export type FeatureColumns = Float32Array[];

export interface LabelledRows {
  features: FeatureColumns;
  /** For a learner that takes sequences, which reads these and not the features. */
  sequence?: SequenceRows;
  /** Each row's class, as an index from 0, or its number. */
  targets: Float64Array;
  /** Each row's sample weight, which may be 0. Their mean is 1. */
  weights: Float64Array;
}

/** The weighted mean log losses, or squared errors. `validation` is null where there are no such rows. */
export interface Losses {
  train: number;
  validation: number | null;
}

/** What one thread has for a fit. */
export interface Workshop {
  table: TrainingTable;
  arena: FitArena;
  crew: Crew;
  seed: number;
}

/** Told how much of the fit is done, from 0 to 1, and of the losses after each tree or iteration, if any. */
export type OnStep = (losses: Losses | null, fraction: number) => void;

export interface Fit<Fitted> {
  fitted: Fitted;
  /** Exactly what `scores` gives for the validation rows, from a learner that already has it. */
  validationScores?: ArrayLike<number>[];
}

export interface Traits {
  tasks: Task[];
  /** Whether features of unlike sizes mislead it. */
  needsScaling: boolean;
  /** Whether it reads each row's window of bars, in place of the features. */
  takesSequences?: boolean;
}

export interface Explanation {
  /** For each score, its change for one standard deviation of each feature. Numbers are standardised too. */
  coefficients?: number[][];
  /** For each feature, its share of what all splits gained. All are 0 if there is no split. */
  gain?: number[];
}

/** What is done with a fitted model. */
export interface Predictor<Fitted> extends Traits {
  link: Link;
  /** The columns of scores that `outputsOf` takes. */
  scores(fitted: Fitted, features: FeatureColumns, sequence?: SequenceRows): ArrayLike<number>[];
  explain(fitted: Fitted): Explanation;
}

/** A model that is fitted on the pool's threads, as all but the networks are. */
export interface Learner<Settings, Fitted> extends Predictor<Fitted> {
  /** What makes a fit that is too large smaller, if a setting of the model does. */
  smaller?: string;
  /**
   * Runs on every thread of a fit, to lay out arrays and declare loops. It must not write to the arena.
   * The function that it returns runs on the leader alone.
   */
  prepare(settings: Settings, workshop: Workshop): (onStep: OnStep) => Fit<Fitted> | Promise<Fit<Fitted>>;
}
