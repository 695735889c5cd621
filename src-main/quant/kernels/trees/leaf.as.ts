/** Over some training rows. Gradients and hessians are in the integer units of the tree being grown. */
@unmanaged
export class Leaf {
  gradient: i32;
  hessian: i32;
  rows: i32;
  /** Its places in the list of rows. Its training rows come first, and rows that are only watched follow. */
  begin: usize;
  end: usize;
  histogram: usize;
  /** The address at which its parent names it. */
  link: usize;
  /** A merit just below one that the search of this leaf has already reached. */
  toBeat: f32;
  /** Of its best split; 0 if there is none. */
  gain: f64;
  feature: i32;
  /** The last bin that goes left. */
  bin: i32;
  leftGradient: i32;
  leftHessian: i32;
  leftRows: i32;
  depth: i32;
}

/** The best split among one group of features. Each vector is the left side, with a lane for each feature. */
@unmanaged
export class GroupSplit {
  gradients: v128;
  hessians: v128;
  rows: v128;
  merit: f32;
  lane: i32;
  bin: i32;
}

/** What a split must satisfy, in the units of the tree being grown. */
@unmanaged
export class SplitRules {
  l2: f64;
  leastGain: f64;
  l1: f32;
  leastRows: i32;
  leastHessian: i32;
}

/** Each of these records has a cache line to itself, so that threads do not disturb each other. */
export const RECORD_BYTES = 64;
