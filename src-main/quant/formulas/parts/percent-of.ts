import { pairLoop } from '../loops';
import type { Operation } from '../operation';

/** 100 × part / whole, and 0 where the whole is 0, as TA-Lib's indicators have it. */
export const percentOf: Operation = pairLoop('percentOf');
