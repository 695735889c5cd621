import type { LeftOut } from './labels';

/** Each cause's name, and a clause that ends "It has no label, as …". */
export const LEFT_OUT_CAUSES: Record<keyof LeftOut, { title: string; clause: string }> = {
  warmUp: { title: 'Warm-up', clause: 'too few bars come before it' },
  pastEnd: { title: 'Past the end', clause: 'its horizon passes the end of the data' },
  noTicks: { title: 'No ticks', clause: 'no tick fell within its horizon' },
  flat: { title: 'Flat', clause: 'neither a long nor a short made money, so there is no sign' },
  noSide: { title: 'No side', clause: 'its side is 0, or not given yet' },
  missing: { title: 'No value', clause: 'the formula has no value there' },
};
