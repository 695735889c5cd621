/** Relative slack for decimal amounts that binary floats miss: ten trades of 0.1 must fill a bar of 1. */
export const TOLERANCE = 1e-9;
