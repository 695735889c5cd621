import { expect, test } from 'vitest';
import { STUDY_FIELDS, typeOf } from '../../src-renderer/forms/field-schema';
import { renamed } from '../../src-renderer/forms/named-entries';
import { withType, withUnit } from '../../src-renderer/forms/setting-edits';
import { sliderStops } from '../../src-renderer/forms/slider-stops';
import { textOfValue, valueOfText } from '../../src-renderer/forms/value-text';
import { balanced } from '../../src-renderer/panels/models/balanced-shares';

const variant = (section, type) => STUDY_FIELDS[section].oneOf.find((one) => typeOf(one) === type);
const NUMBER = { type: 'number' };

test.each([
  ['1,250,000', 1_250_000],
  ['.5', 0.5],
  ['2e-3', 0.002],
  ['', undefined],
  ['0,005', '0,005'],
  ['1,5', '1,5'],
  ['0x10', '0x10'],
  ['4h', '4h'],
])('typing "%s" in a number field gives %s', (text, value) => {
  expect(valueOfText(text, NUMBER)).toBe(value);
});

test.each([0.1, 0.00046, 1e-9, 1234567.891, 1 / 3])(
  '%s is shown in a way that reads back the same',
  (value) => {
    expect(valueOfText(textOfValue(value), NUMBER)).toBe(value);
  },
);

test('a slider of whole numbers stops at each once, from end to end', () => {
  expect(sliderStops({ min: 2, max: 12, log: true }, true)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test('another bar type keeps the shared settings, and trades a threshold for bars a day', () => {
  const settings = { type: 'dollar', threshold: 5e6, carry: true };
  const hints = { equivalents: { perDay: 40 } };
  expect(withType(settings, variant('bars', 'dollar'), variant('bars', 'tick'), hints)).toEqual({
    type: 'tick',
    perDay: 40,
    carry: true,
  });
});

test('another unit converts the barriers, given or not, and nothing else', () => {
  const settings = { type: 'tripleBarrier', profit: 2, horizon: 20 };
  const hints = { unitSizes: { volatility: 1, return: 0.01 } };
  expect(withUnit(settings, variant('labels', 'tripleBarrier'), 'return', hints)).toEqual({
    ...settings,
    profit: 0.02,
    stop: 0.01,
    unit: 'return',
  });
});

test('moving one of three given shares leaves another to take the rest', () => {
  const before = { train: 0.6, validation: 0.2, test: 0.2 };
  expect(balanced({ ...before, test: 0.1 }, before)).toEqual({ validation: 0.2, test: 0.1 });
  expect(balanced({ ...before, train: 0.7 }, before)).toEqual({ train: 0.7, test: 0.2 });
});

test('renaming an entry to a taken name replaces nothing', () => {
  expect(Object.entries(renamed({ a: 1, b: 2 }, 'a', 'b'))).toEqual([
    ['b2', 1],
    ['b', 2],
  ]);
});
