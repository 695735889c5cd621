// What the tree kernel asks of its caller.

/** Sets memory aside. Every thread of a fit is given the same addresses. */
export declare function reserve(bytes: f64): usize;

/** Has the crew call `examineGroup` for every group of features, and returns when it is done. */
export declare function examineGroups(): void;

/** A leaf's value, from the real sums over its training rows. */
export declare function leafValue(gradient: f64, hessian: f64): f32;
