import type { TickKind } from '#shared/results/data';
import type { Session } from '#shared/schema/instrument';
import type { Micros } from '#shared/time';
import type { TickChunk } from '../ticks/segment';

/** What bars need to know of an instrument besides its ticks. */
export interface Market {
  kind: TickKind;
  session: Session | null;
  multiplier: number;
}

/** Where a chunk is cut into bars. The ticks after the last end start a bar that is still open. */
export interface Cuts {
  /** The ticks before this one belong to no bar. */
  from: number;
  /** The place after each finished bar's last tick. */
  ends: number[];
  /** Each finished bar's interval, where the clock sets it and not its first and last tick. */
  openTimes?: Micros[];
  closeTimes?: Micros[];
  /** The threshold that each one closed under, where that is not the rule's size throughout. */
  thresholds?: number[];
  /** Whether a bound on its length closed each one. */
  bounded?: boolean[];
}

/** When a type of bar closes. The state is plain data, and any cut into chunks gives the same bars. */
export interface BarRule<Settings, State> {
  start(settings: Settings, market: Market): State;
  /** @param unshiftedEnds For bars with an offset, where those without one end in this chunk. */
  advance(state: State, chunk: TickChunk, unshiftedEnds?: Set<number>): Cuts;
  /** The interval or threshold in force; null while there is too little history to set it. */
  size(state: State): number | null;
}
