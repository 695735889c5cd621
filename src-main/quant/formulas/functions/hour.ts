import { HOUR } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const hour: FormulaFunction = {
  signature: 'hour()',
  help: 'The hour in which the bar closes, from 0 to 23.',
  group: 'Calendar',
  example: 'hour() >= 15',
  reads: ['sinceLocalMidnight'],
  ...eachValue((time) => Math.floor(time / HOUR)),
};
