import type { Operation } from '../operation';

/** Volume bought less volume sold, by the side of the aggressor. */
export const signedVolume: Operation = {
  signature: 'signedVolume()',
  reads: ['volume', 'buy_volume'],
  formula: '2 * buy_volume - volume',
};
