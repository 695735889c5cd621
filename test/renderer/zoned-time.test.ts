import { expect, test } from 'vitest';
import { parseZoned, zonedText } from '../../src-renderer/state/zoned-time';

const ZONE = 'America/New_York';
const at = (iso) => Date.parse(iso) * 1000;

test('times follow the clock through its change', () => {
  const instants = ['2024-03-09T12:00Z', '2024-03-10T06:59Z', '2024-03-10T07:00Z', '2024-03-11T12:00Z'];
  expect(instants.map((iso) => zonedText(at(iso), ZONE, 'minute'))).toEqual([
    '2024-03-09 07:00',
    '2024-03-10 01:59',
    '2024-03-10 03:00',
    '2024-03-11 08:00',
  ]);
});

test('a typed date is read in the zone', () => {
  expect(parseZoned('2013-10-07 9:30', ZONE)).toBe(at('2013-10-07T13:30Z'));
  expect(parseZoned('2013-12-07', ZONE)).toBe(at('2013-12-07T05:00Z'));
});

test.each(['yesterday', '2013-13-01', '2013-02-30', '2013-10-07 25:00'])('"%s" is no date', (text) => {
  expect(parseZoned(text, ZONE)).toBeNaN();
});
