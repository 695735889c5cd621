import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { barsOf, planOf, valuesOf } from './formula-values';

test.each([
  ['close ^ 2 * 2', 18],
  ['-close ** 2', -9],
  ['(-close) ^ 2', 9],
  ['2 ^ close ^ 2', 512],
  ['2 ** -close * 4', 0.5],
  ['12 / close / 2', 2],
  ['10 - close - 2', 5],
  ['1 + close * 2 > 6.5', 1],
  ['(1 < close) < 2', 1],
  [' +close*1e2\n+ .5 ', 300.5],
  ['period / 4', 2.5],
  ['close > 2 ? 5 : 6', 5],
  ['close > 4 ? 1 : close > 3 ? 2 : 7', 7],
  ['max(close ? 8 : 9, 1)', 8],
  ['if(close - 3, 1 / 0, 4)', 4],
  ['close > 1 or close > 5 and close > 6', 1],
  ['close && 0 || not(close)', 0],
  ['`close` + 1', 4],
])('%j is %d where close is 3', (text, expected) => {
  expect(valuesOf(text, barsOf({ close: [3] }))).toEqual([expected]);
});

test.each([
  ['sma(clsoe, 10)', /"clsoe" at character 5 .*Did you mean "close"/],
  ['1 + zscore(close, 5)', /"zscore" at character 5 .*Did you mean "zScore"/],
  ['buy_v', /Did you mean "buy_volume"/],
  ['mean(close, 5)', /Did you mean "sma"/],
  ['qqqqqqqq(close)', /Use one of: (\w+, ){7}\w+\.$/],
  ['quantile(close, 90, 10)', /share is 90 at character 17 .*from 0 to 1/],
  ['constructor(close)', /Unknown function/],
  ['close open', /Unexpected "o" at character 7/],
  ['sma(close 10)', /Unexpected "1" at character 11/],
  ['close, open', /Unexpected "," at character 6/],
  ['close[1]', /Unexpected "\[" at character 6/],
  ['close ? 1', /Expected : at character 10/],
  ['close : 1', /at character 7/],
  ['eth.', /Expected a name at character 5/],
  ['`close', /Unclosed ` at character 1/],
  ['close % 2', /Unexpected "%" at character 7/],
  ['"close"', /Expected a number, a name or \( at character 1/],
  ['close +', /at character 8/],
  ['(close', /Expected \) at character 7/],
  ['  ', /Expected a number/],
  ['lead(close, 1)', /lead would look ahead at character 1/],
  ['lag(close, -1)', /would look ahead at character 12/],
  ['sma(10, close)', /length changes from bar to bar at character 9/],
  ['sma(close, period / 4)', /length is 2.5 at character 12/],
  ['sma(close, 100001)', /from 1 to 100,000/],
  ['atr(close, 14)', /too many arguments.*Write atr\(length\)/],
  ['rsi', /Write rsi\(series, length\)/],
  ['low < close < high', /chained/],
  [`${'('.repeat(33)}1${')'.repeat(33)}`, /More than 32 levels/],
  ['1+'.repeat(500) + '1', /limit of 1000 characters/],
])('a mistake is refused with its place and setting (%#)', (text, message) => {
  expect(() => planOf(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), setting: 'features.formulas.x' }),
  );
});

test('any jumble of tokens either runs or is refused in one line', () => {
  const token = fc.constantFrom(
    ...'close period sma( max( atr( 2 0 1e . ( ) , + - * / ^ < == ; [ ? : ` and é'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
      try {
        return valuesOf(tokens.join(''), barsOf({ close: [3] })).length === 1;
      } catch (error) {
        return error instanceof InputError && !error.message.includes('\n');
      }
    }),
    { numRuns: 5000 },
  );
});
