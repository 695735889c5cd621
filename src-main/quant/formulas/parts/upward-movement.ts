import type { Operation } from '../operation';

/** Wilder's +DM: the rise of the high, where it exceeds the fall of the low. */
export const upwardMovement: Operation = {
  signature: 'upwardMovement(high, low)',
  formula: '(rise > fall) * max(rise, 0)',
  where: {
    rise: 'high - lag(high, 1)',
    fall: 'lag(low, 1) - low',
  },
};
