import type { Micros } from '#shared/time';

/** For each event, an earlier one whose window has the same edges, and how many of its steps are newer than that one's. */
export interface Overlaps {
  earlier: Uint32Array;
  /** All the steps, where there is no such event. */
  fresh: Uint16Array;
}

export function noOverlaps(events: number, steps: number): Overlaps {
  return { earlier: new Uint32Array(events), fresh: new Uint16Array(events).fill(steps) };
}

/** Windows of bars of one length line up when their ends, in time order, are a whole number of bars apart. */
export function overlapsOf(ends: Float64Array, length: Micros, steps: number): Overlaps {
  const overlaps = noOverlaps(ends.length, steps);
  const latestOfPhase = new Map<Micros, number>();
  const phaseOf = (event: number): Micros => (ends[event] - ends[0]) % length;
  for (let event = 0, oldest = 0; event < ends.length; event++) {
    for (; ends[oldest] <= ends[event] - steps * length; oldest++)
      if (latestOfPhase.get(phaseOf(oldest)) === oldest) latestOfPhase.delete(phaseOf(oldest));
    const earlier = latestOfPhase.get(phaseOf(event));
    if (earlier !== undefined && ends[earlier] < ends[event]) {
      overlaps.earlier[event] = earlier;
      overlaps.fresh[event] = (ends[event] - ends[earlier]) / length;
    }
    latestOfPhase.set(phaseOf(event), event);
  }
  return overlaps;
}
