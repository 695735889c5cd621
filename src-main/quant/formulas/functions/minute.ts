import { HOUR, MINUTE } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const minute: FormulaFunction = {
  signature: 'minute()',
  help: 'The minute of the hour in which the bar closes, from 0 to 59.',
  group: 'Calendar',
  example: 'minute() < 5',
  reads: ['sinceLocalMidnight'],
  ...eachValue((time) => Math.floor((time % HOUR) / MINUTE)),
};
