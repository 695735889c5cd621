// SplitMix64 (Steele, Lea and Flood, 2014). Each thread has its own state.
/* eslint-disable no-loss-of-precision -- these are 64-bit integers */

let state: u64;

export function seedRandom(seed: u32): void {
  state = seed;
}

/** A whole number from 0 to just under `limit`. */
export function randomBelow(limit: usize): usize {
  let bits = (state += 0x9e3779b97f4a7c15);
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return <usize>(((bits >> 32) * <u64>limit) >> 32);
}
