import { expect, test } from 'vitest';
import { HOUR, MINUTE, isoTime } from '#shared/time';
import { FLOW_TYPES } from '../../support/plain-bars';
import { START, at, barsOf, randomTicks, ticksOf } from '../../support/ticks';

const repeat = (count, value) => Array(count).fill(value);
const every = (step, from, count) => Array.from({ length: count }, (_, place) => from + place * step);

test('five-minute bars with an offset of 0.4 start at minute 2', () => {
  const bars = barsOf(ticksOf({ time: every(MINUTE, START, 13) }), {
    type: 'time',
    interval: '5m',
    offset: 0.4,
  });
  expect([...bars.closeTime]).toEqual([2, 7, 12].map((minute) => START + minute * MINUTE));
  expect([...bars.ticks]).toEqual([2, 5, 5]);
});

test("shifted bars stay on the session's clock, and within its day", () => {
  const session = { start: '00:00', end: '00:00', timeZone: 'America/New_York' };
  const ticks = ticksOf({ time: every(HOUR, at('2024-03-10T05:00Z'), 26) });
  const { openTime, closeTime } = barsOf(ticks, { type: 'time', interval: '8h', offset: 0.5 }, { session });
  const hours = (times) => [...times].map((time) => isoTime(time).slice(11, 13));
  expect(hours(openTime)).toEqual(['05', '08', '16', '00']);
  expect(hours(closeTime)).toEqual(['08', '16', '00', '04']);
});

test.each([false, true])('shifted volume bars start with a short one (carry %s)', (carry) => {
  const bars = barsOf(ticksOf({ size: repeat(25, 1) }), {
    type: 'volume',
    threshold: 10,
    offset: 0.3,
    carry,
  });
  expect([...bars.volume]).toEqual([3, 10, 10]);
  expect([...bars.threshold]).toEqual([3, 10, 10]);
});

test('after a trade that closes both series, the shifted one steps aside again', () => {
  const ticks = ticksOf({ size: [...repeat(15, 1), 45, ...repeat(25, 1)] });
  expect([...barsOf(ticks, { type: 'volume', threshold: 10 }).lastTick]).toEqual([9, 15, 25, 35]);
  expect([...barsOf(ticks, { type: 'volume', threshold: 10, offset: 0.3 }).lastTick]).toEqual([
    2, 12, 15, 18, 28, 38,
  ]);
});

test.each(['tick', 'volume', 'dollar', ...FLOW_TYPES])(
  'most shifted %s bars close where no unshifted one does',
  (type) => {
    const ticks = randomTicks(2, 12_000, MINUTE / 4);
    ticks.size = ticks.size.map((size) => Math.min(size, 10));
    const [own, shifted] = [0, 0.5].map((offset) => barsOf(ticks, { type, perDay: 40, offset }).lastTick);
    expect(shifted.filter((tick) => own.includes(tick)).length / shifted.length).toBeLessThan(0.25);
    expect(Math.abs(shifted.length / own.length - 1)).toBeLessThan(0.25);
  },
);
