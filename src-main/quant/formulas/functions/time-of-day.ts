import { DAY } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const timeOfDay: FormulaFunction = {
  signature: 'timeOfDay()',
  help: 'The share of the day that has passed when the bar closes, from 0 to 1.',
  group: 'Calendar',
  example: 'sin(6.283185 * timeOfDay())',
  reads: ['sinceLocalMidnight'],
  ...eachValue((time) => time / DAY),
};
