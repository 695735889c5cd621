import { pairLoop } from '../loops';
import type { Operation } from '../operation';

/** part / whole, and 0 where the whole is 0. */
export const ratioOf: Operation = pairLoop('ratioOf');
