import * as z from 'zod';
import { OUTCOMES } from '../results/labels';

/** Which events to look at. All that is given must hold. */
export const eventFilter = z
  .strictObject({
    outcome: z.enum(OUTCOMES),
    label: z.number(),
    /** Events without a label: those left out, and those excluded. */
    unlabelled: z.boolean(),
    from: z.number(),
    /** Exclusive. */
    to: z.number(),
    ambiguous: z.boolean(),
    gap: z.boolean(),
    /** Winners at the mid price that the spread takes away. */
    lostToSpread: z.boolean(),
    manual: z.boolean(),
  })
  .partial();

export type EventFilter = z.output<typeof eventFilter>;
