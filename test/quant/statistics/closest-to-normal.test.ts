import { expect, test } from 'vitest';
import { closestToNormal } from '#quant/statistics/closest-to-normal';

const typeOf = (type, jarqueBera, shapiroWilk, rest = {}) => ({
  type,
  count: 1000,
  isMatched: true,
  jarqueBera,
  jarqueBeraP: Math.exp(-jarqueBera / 2),
  withoutStretch: Array(20).fill(jarqueBera),
  shapiroWilk,
  shapiroWilkP: jarqueBera < 6 ? 0.3 : 0,
  ...rest,
});
const time = typeOf('time', 900, 0.9);

test.each([
  [
    'a clear lead',
    [time, typeOf('dollar', 90, 0.98)],
    /of dollar bars are closest .*90, then 900.* no type's/,
  ],
  [
    'a narrow lead',
    [time, typeOf('tickRun', 800, 0.91), typeOf('tick', 9000, 0.5)],
    /of the 3 types .* tick run bars .* lead over time bars is slight/,
  ],
  [
    'a lead that one stretch gives',
    [{ ...time, withoutStretch: [80, ...Array(19).fill(900)] }, typeOf('tick', 90, 0.98)],
    /lead over time bars .* may be chance/,
  ],
  [
    'a lead over the ranked alone',
    [time, typeOf('tick', 90, 0.98), typeOf('volume', 9, 0.99, { isMatched: false })],
    /of the 2 types ranked/,
  ],
  [
    'tests that differ',
    [time, typeOf('tick', 90, 0.8)],
    /Jarque-Bera .* tick bars .* Shapiro-Wilk time bars/,
  ],
  ['one that passes', [time, typeOf('tick', 2, 0.99)], /only those of tick bars pass/],
  ['two that pass', [time, typeOf('tick', 1, 0.99), typeOf('volume', 4, 0.99)], /none of them is clearly/],
  ['an unmatched count', [time, typeOf('tick', 2, 0.99, { isMatched: false })], /^No type can be ranked/],
  ['too few bars', [time, typeOf('tick', 2, 0.99, { count: 29 })], /^No type can be ranked/],
])('the sentence claims no more than %s allows', (_, types, expected) => {
  expect(closestToNormal(types)).toMatch(expected);
});
