import type { Micros } from '../time';

export const LEANS = ['Up', 'Down', 'Rejected'] as const;

/** A scored bar, and what a model made of it. */
export interface LeanPoint {
  time: Micros;
  close: number;
  lean?: (typeof LEANS)[number];
}
