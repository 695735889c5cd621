import type { Session } from '#shared/schema/instrument';
import type { TickChunk } from '../ticks/segment';
import type { BarWriter } from './bar-writer';

/** What bars need to know of an instrument besides its ticks. */
export interface Market {
  session: Session | null;
  multiplier: number;
}

/** When a type of bar closes. The state is plain data, and any cut into chunks gives the same bars. */
export interface BarRule<Settings, State> {
  start(settings: Settings, market: Market): State;
  advance(state: State, chunk: TickChunk, finished: BarWriter): void;
  /** The interval or threshold in force; null while there is too little history to set it. */
  size(state: State): number | null;
}
