export type StageName = 'data' | 'bars' | 'labels' | 'features' | 'explore' | 'models' | 'export';

/** The losses of one model after one more tree or iteration. */
export interface CurvePoint {
  model: string;
  fold: number;
  step: number;
  train: number;
  validation: number | null;
}

export interface Progress {
  stage: StageName;
  /** What is being done, such as "Reading trades.csv". */
  doing: string;
  /** From 0 to 1, of `doing`. */
  fraction: number;
  /** The points that are new since the last report. */
  curve?: CurvePoint[];
}

/** How long work is stopped, and how it says where it is. */
export interface Job {
  signal: AbortSignal;
  report(progress: Progress): void;
}
