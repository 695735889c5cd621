import { MINUTE } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const minutesSinceOpen: FormulaFunction = {
  signature: 'minutesSinceOpen()',
  help: "The minutes since the session's start, or since midnight if there is no session.",
  group: 'Calendar',
  example: 'minutesSinceOpen() < 30',
  reads: ['sinceSessionStart'],
  ...eachValue((time) => time / MINUTE),
};
