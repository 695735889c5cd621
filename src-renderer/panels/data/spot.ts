import type { Micros } from '#shared/time';
import type { Session } from '../../state/session.svelte';

/** An instant that the user picked in a table, to see it on the chart. */
export interface Spot {
  table: string;
  index: number;
  time: Micros;
  text: string;
}

/** The props that let a table's rows be picked as the spot. */
export function spotIn(
  session: Session,
  table: string,
  spotOf: (index: number) => Pick<Spot, 'time' | 'text'>,
): { selected?: number; onselect(index: number): void } {
  return {
    selected: session.spot?.table === table ? session.spot.index : undefined,
    onselect: (index) => (session.spot = { table, index, ...spotOf(index) }),
  };
}
