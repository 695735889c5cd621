import { windowLoop } from '../loops';
import type { Operation } from '../operation';

/** The mean distance of the last values from the centre as it is now. */
export const meanDeviation: Operation = {
  signature: 'meanDeviation(series, centre, length)',
  ...windowLoop('windowMeanDeviation'),
  // The centre is a mean of the same window, and so has warmed up for both.
  warmUp: () => 0,
};
