import { cross } from 'd3-array';
import { COMPARISONS, LOGIC } from './operators';
import { operandsOf, operationOf, type Syntax } from './parse';

const MOST_CLASSES = 20;
const CONDITIONS = ['not', 'crossAbove'];

/** From the values of each operand, the values of the result. */
const KEEPING_CLASSES: Record<string, (...operands: number[][]) => number[]> = {
  '+': (left, right) => cross(left, right, (first, second) => first + second),
  '-': (left, right) => cross(left, right, (first, second) => first - second),
  '*': (left, right) => cross(left, right, (first, second) => first * second),
  min: (left, right) => cross(left, right, Math.min),
  max: (left, right) => cross(left, right, Math.max),
  abs: (values) => values.map(Math.abs),
  Negation: (values) => values.map((value) => -value),
  Group: (values) => values,
  lag: (values) => values,
  lead: (values) => values,
  if: (first, second) => [...first, ...second],
};

/** The whole numbers that a compiled formula can give, ascending, if its form allows only a few; else null. */
export function classesOf(syntax: Syntax): number[] | null {
  if (syntax.type === 'Number') return Number.isInteger(syntax.value) ? [syntax.value] : null;
  const operation = operationOf(syntax);
  if (operation in COMPARISONS || operation in LOGIC || CONDITIONS.includes(operation)) return [0, 1];
  if (operation === 'sign') return [-1, 0, 1];
  if (!(operation in KEEPING_CLASSES)) return null;
  const operands = operandsOf(syntax)
    .slice(operation === 'if' ? 1 : 0)
    .map(classesOf);
  if (!operands.every((classes) => classes !== null)) return null;
  // A set has one zero, where a list could also hold -0.
  const classes = [...new Set(KEEPING_CLASSES[operation](...operands))];
  return classes.length <= MOST_CLASSES ? classes.sort((first, second) => first - second) : null;
}
