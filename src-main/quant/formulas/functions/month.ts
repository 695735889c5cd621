import { DAY, MILLISECOND } from '#shared/time';
import { eachValue, type FormulaFunction } from '../operation';

export const month: FormulaFunction = {
  signature: 'month()',
  help: 'The month, from 1 to 12.',
  group: 'Calendar',
  example: 'month() == 12',
  reads: ['localDate'],
  ...eachValue((date) => new Date(date * (DAY / MILLISECOND)).getUTCMonth() + 1),
};
