import type { Workshop } from './learner';

/**
 * Declares a loop that runs a round of items at a time, and returns what runs it. After each round the leader
 * is told which items are done, to collect their results or to report progress.
 */
export function inRounds(
  { arena, crew }: Workshop,
  items: number,
  perRound: number,
  body: (item: number) => void,
): (afterRound: (begin: number, end: number) => void) => void {
  const first = arena.array(Int32Array, 1);
  const runRound = crew.loop(perRound, (slot) => {
    if (first[0] + slot < items) body(first[0] + slot);
  });
  return (afterRound) => {
    for (let begin = 0; begin < items; begin += perRound) {
      first[0] = begin;
      runRound();
      afterRound(begin, Math.min(begin + perRound, items));
    }
  };
}

/** Every thread lays out the scratch space of all, so that they agree on addresses, and takes its own. */
export function ownScratch<Scratch>({ crew }: Workshop, layOut: () => Scratch): Scratch {
  return Array.from({ length: crew.seats }, layOut)[crew.seat];
}
