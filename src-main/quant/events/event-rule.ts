import type { Bars } from '../bars/bars';

export type EventBars = Pick<Bars, 'openTime' | 'closeTime' | 'close'>;

/** Which bars are events. The state is plain data, and any cut into chunks gives the same events. */
export interface EventRule<Settings, State> {
  start(settings: Settings): State;
  /** The events among the next bars, as ascending places in that chunk. */
  advance(state: State, bars: EventBars): Uint32Array;
}
