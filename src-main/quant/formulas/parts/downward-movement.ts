import type { Operation } from '../operation';

/** Wilder's -DM: the fall of the low, where it exceeds the rise of the high. */
export const downwardMovement: Operation = {
  signature: 'downwardMovement(high, low)',
  formula: '(fall > rise) * max(fall, 0)',
  where: {
    rise: 'high - lag(high, 1)',
    fall: 'lag(low, 1) - low',
  },
};
