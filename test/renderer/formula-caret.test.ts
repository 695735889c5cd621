import { expect, test } from 'vitest';
import { callAt, nameAt, tokenAt } from '../../src-renderer/forms/formula/caret';

const atBar = (look, marked) => look(marked.replace('|', ''), marked.indexOf('|'));

test.each([
  ['1 + cl|ose * 2', { typed: 'cl', start: 4, end: 9 }],
  ['sma(|', { typed: '', start: 4, end: 4 }],
  ['close-eth.|', { instrument: 'eth', typed: '', start: 10, end: 10 }],
  ['`btc-usd`.v|', { instrument: 'btc-usd', typed: 'v', start: 10, end: 11 }],
  ['1e|', undefined],
  ['0.|', undefined],
])('the name at the caret of %s is %j', (marked, expected) => {
  expect(atBar(nameAt, marked)).toEqual(expected);
});

test.each([
  ['sma(|', { name: 'sma', argument: 0 }],
  ['sma(max(open, close), (2 + |', { name: 'sma', argument: 1 }],
  ['if(a and (b|), 1, 0)', { name: 'if', argument: 0 }],
  ['sma(`a, (b`|', { name: 'sma', argument: 0 }],
  ['sma(close, 2)) , |', undefined],
])('the call at the caret of %s is %j', (marked, expected) => {
  expect(atBar(callAt, marked)).toEqual(expected);
});

test('a mistake is underlined to the end of its name', () => {
  expect([4, 13, 16].map((at) => tokenAt('sma(eht.close, 2', at))).toEqual(['eht.close', ',', '']);
});
