import { DAY, MILLISECOND } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const dayOfMonth: FormulaFunction = {
  signature: 'dayOfMonth()',
  help: 'The day of the month, from 1 to 31.',
  group: 'Calendar',
  example: 'dayOfMonth() > 25',
  reads: ['localDate'],
  ...eachValue((date) => new Date(date * (DAY / MILLISECOND)).getUTCDate()),
};
