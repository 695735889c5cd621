import { expect, test } from 'vitest';
import { classesOf } from '#quant/formulas/classes-of';
import { inputsOf } from '#quant/formulas/inputs-of';
import { parseFormula } from '#quant/formulas/parse';
import { computeFormula, planFormula } from '#quant/formulas/single-formula';

const close = Float64Array.of(1, 2, 4, 8, 16, 32);
const inputs = {
  closeTime: close,
  close,
  'eth.close': close.map((price) => -price),
  'btc-usd.Open Interest': close,
};
const formulaOf = (text) => ({ name: 'label', text, setting: 'labels.formula' });
const planOf = (text, role = 'label') =>
  planFormula(formulaOf(text), {
    role,
    columns: Object.keys(inputs),
    calendar: { timeZone: 'UTC', session: null },
  });

test.each([
  ['lead(close, 2) - close', 2, [3, 6, 12, 24, NaN, NaN]],
  ['lead(lead(close, 1), 2) + lag(close, 1)', 3, [NaN, 17, 34, NaN, NaN, NaN]],
  ['sma(lead(close, 2), 2)', 2, [3, 6, 12, 24, NaN, NaN]],
  ['lead(sma(close, 2), 2)', 2, [3, 6, 12, 24, NaN, NaN]],
  ['lag(lead(close, 3), 2)', 1, [2, 4, 8, 16, 32, NaN]],
  ['lead(2 * lag(close, 3), 2)', 0, [NaN, 2, 4, 8, 16, 32]],
  ['lead(close, 9)', 9, [NaN, NaN, NaN, NaN, NaN, NaN]],
  ['lead(eth.close, 1) / `btc-usd`.`Open Interest`', 1, [-2, -2, -2, -2, -2, NaN]],
])('%s reaches %d bars ahead', (text, reach, expected) => {
  const plan = planOf(text);
  expect(plan.reach).toBe(reach);
  expect([...computeFormula(plan, inputs)]).toEqual(expected);
});

test('a side cannot look ahead', () => {
  expect(() => planOf('1 + lead(close, 1)', 'side')).toThrow(/lead would look ahead at character 5/);
});

test.each([
  ['lead(close, 1) > close', [0, 1]],
  ['sign(lead(close, 1) - close)', [-1, 0, 1]],
  ['close > 2 ? 1 : close < 1 ? -1 : 0', [-1, 0, 1]],
  ['lead(if(close > 2, 2, 0), 3)', [0, 2]],
  ['(close > 2) - (close < 1)', [-1, 0, 1]],
  ['close > 2 and close < 5', [0, 1]],
  ['if(close > 2, 0.5, 0)', null],
  ['(close > 2) * close', null],
  ['sma(close > 2, 3)', null],
])('%s has the classes %j', (text, classes) => {
  expect(classesOf(parseFormula({ name: 'label', text, setting: 'labels.formula' }))).toEqual(classes);
});

test('the inputs of a formula are known before any data, with those that its functions read', () => {
  const syntax = parseFormula(formulaOf('sma(future.bid - spot, period) / atr(14)'));
  expect(inputsOf(syntax)).toEqual(['future.bid', 'spot', 'high', 'low', 'close']);
});

test("a misspelt instrument's column gets the nearest name", () => {
  expect(() => planOf('1 + eht.close')).toThrow(/"eht.close" at character 5 .*Did you mean "eth.close"/);
  expect(() => planOf('close / eth')).toThrow(/such as eth.close/);
});
