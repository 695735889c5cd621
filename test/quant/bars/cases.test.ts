import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, isoTime } from '#shared/time';
import { START, at, barsOf, ticksOf } from '../../support/ticks';

const NEW_YORK = { start: '00:00', end: '00:00', timeZone: 'America/New_York' };
const repeat = (count, value) => Array(count).fill(value);
const every = (step, from, count) => Array.from({ length: count }, (_, place) => from + place * step);
const isoTimes = (times) => [...times].map(isoTime);

describe('a threshold bar', () => {
  test.each(['volume', 'dollar'])('of %s restarts its sum at 0', (type) => {
    expect([...barsOf(ticksOf({ size: repeat(10, 6) }), { type, threshold: 10 }).lastTick]).toEqual([
      1, 3, 5, 7, 9,
    ]);
  });

  test('may carry the excess instead', () => {
    const bars = barsOf(ticksOf({ size: repeat(10, 6) }), { type: 'volume', threshold: 10, carry: true });
    expect([...bars.lastTick]).toEqual([1, 3, 4, 6, 8, 9]);
  });

  test.each([false, true])(
    'keeps a huge trade whole, with no string of tiny bars after it (carry %s)',
    (carry) => {
      const bars = barsOf(ticksOf({ size: [1, 45, ...repeat(20, 1)] }), {
        type: 'volume',
        threshold: 10,
        carry,
      });
      expect([...bars.volume]).toEqual(carry ? [46, 4, 10] : [46, 10, 10]);
    },
  );

  test('of 1 is filled by ten trades of 0.1', () => {
    expect([...barsOf(ticksOf({ size: repeat(30, 0.1) }), { type: 'volume', threshold: 1 }).ticks]).toEqual([
      10, 10, 10,
    ]);
  });

  test('counts value by the contract multiplier, which leaves the mean price alone', () => {
    const bars = barsOf(
      ticksOf({ price: [10, 30, 5], size: [1, 3, 1] }),
      { type: 'dollar', threshold: 5000 },
      { multiplier: 50 },
    );
    expect([bars.value, bars.vwap, bars.ticks].map((values) => [...values])).toEqual([[5000], [25], [2]]);
  });

  test('works on prices below zero', () => {
    const bars = barsOf(ticksOf({ price: [2, -37, -5] }), { type: 'tick', threshold: 3 });
    expect([bars.open[0], bars.high[0], bars.low[0], bars.close[0]]).toEqual([2, 2, -37, -5]);
  });
});

describe('a time bar', () => {
  test('holds its start and not its end, is known at its end, and needs a tick', () => {
    const time = ['01T23:59:59.999', '02T00:00:00', '04T12:00:00', '05T00:00:00'].map((text) =>
      at(`2024-01-${text}Z`),
    );
    const bars = barsOf(ticksOf({ time }), { type: 'time', interval: '1d' });
    expect([...bars.openTime]).toEqual([START, START + DAY, START + 3 * DAY]);
    expect([...bars.closeTime]).toEqual([START + DAY, START + 2 * DAY, START + 4 * DAY]);
  });

  test('before 1970 is on the same grid', () => {
    const bars = barsOf(ticksOf({ time: [-90 * MINUTE, -1, 0] }), { type: 'time', interval: '1h' });
    expect([...bars.openTime]).toEqual([-2 * HOUR, -HOUR]);
  });

  test("of four hours stays on the session's clock through the March change", () => {
    const ticks = ticksOf({ time: every(10 * MINUTE, at('2024-03-10T01:00Z'), 100) });
    expect(
      isoTimes(barsOf(ticks, { type: 'time', interval: '4h' }, { session: NEW_YORK }).closeTime),
    ).toEqual(['05', '08', '12', '16'].map((hour) => `2024-03-10T${hour}:00:00.000Z`));
  });

  test('of five minutes keeps its length through the repeated hour', () => {
    const ticks = ticksOf({ time: every(MINUTE, at('2024-11-03T04:00Z'), 241) });
    expect([...barsOf(ticks, { type: 'time', interval: '5m' }, { session: NEW_YORK }).ticks]).toEqual(
      repeat(48, 5),
    );
  });

  test("sized by the day divides the session's length, from its start", () => {
    const session = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };
    const ticks = ticksOf({
      time: [...every(MINUTE, at('2024-07-01T13:30Z'), 390), at('2024-07-02T13:30Z')],
    });
    expect(isoTimes(barsOf(ticks, { type: 'time', perDay: 2 }, { session }).closeTime)).toEqual([
      '2024-07-01T16:45:00.000Z',
      '2024-07-01T20:00:00.000Z',
    ]);
  });

  test('at a fifth of a bar a day lasts five days, however short the session', () => {
    const session = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };
    const ticks = ticksOf({ time: every(DAY, at('2024-07-01T15:00Z'), 30) });
    const bars = barsOf(ticks, { type: 'time', perDay: 0.2 }, { session });
    expect([...bars.ticks.slice(1, 5)]).toEqual([5, 5, 5, 5]);
  });
});

describe('bars sized by the day', () => {
  const fullDay = (day, count) => every(DAY / count, START + day * DAY, count);
  const lateStub = (day) => every(MINUTE, START + day * DAY + 23 * HOUR, 4);
  const ticksByDay = (bars, day) =>
    [...bars.ticks].filter((_, bar) => Math.floor((bars.closeTime[bar] - START) / DAY) === day);

  test('start after one day, from the mean of earlier days alone', () => {
    const bars = barsOf(ticksOf({ time: [...fullDay(0, 40), ...fullDay(1, 80), ...fullDay(2, 30)] }), {
      type: 'tick',
      perDay: 4,
    });
    expect([0, 1, 2].map((day) => ticksByDay(bars, day))).toEqual([[], repeat(8, 10), [15, 15]]);
  });

  test('leave a Sunday stub out of the mean', () => {
    const bars = barsOf(ticksOf({ time: [...fullDay(0, 40), ...lateStub(2), ...fullDay(3, 36)] }), {
      type: 'tick',
      perDay: 4,
    });
    expect(ticksByDay(bars, 3)).toEqual(repeat(4, 10));
  });

  test('wait for a full day when the data starts on a stub', () => {
    const bars = barsOf(ticksOf({ time: [...lateStub(0), ...fullDay(1, 40), ...fullDay(2, 40)] }), {
      type: 'tick',
      perDay: 4,
    });
    expect([1, 2].map((day) => ticksByDay(bars, day))).toEqual([[], repeat(4, 10)]);
  });

  test('take a day of stock trading as full, and follow later days after one with a stray print', () => {
    const stockDay = (day, count) => every((6 * HOUR) / count, START + day * DAY + 14 * HOUR, count);
    const time = every(1, 0, 12).flatMap((day) => [
      ...(day === 5 ? [START + day * DAY] : []),
      ...stockDay(day, day < 8 ? 40 : 200),
    ]);
    const bars = barsOf(ticksOf({ time }), { type: 'tick', perDay: 4, lookback: '2d' });
    expect([ticksByDay(bars, 1), ticksByDay(bars, 11)]).toEqual([repeat(4, 10), repeat(4, 50)]);
  });

  test('do not keep a short first day for a month', () => {
    const time = [...every(MINUTE, START, 8), ...fullDay(1, 40), ...fullDay(2, 40)];
    expect(ticksByDay(barsOf(ticksOf({ time }), { type: 'tick', perDay: 4, update: '1mo' }), 2)).toEqual(
      repeat(4, 10),
    );
  });

  test('can be renewed monthly from the last twelve months', () => {
    const time = every(1, 0, 33).flatMap((day) => fullDay(day, day === 0 ? 10 : 320));
    const bars = barsOf(ticksOf({ time }), { type: 'tick', perDay: 1, lookback: '12mo', update: '1mo' });
    // January's mean is (10 + 30 × 320) / 31.
    expect([ticksByDay(bars, 30), ticksByDay(bars, 31)]).toEqual([repeat(32, 10), [310]]);
  });
});

describe('bars from candles', () => {
  const openTime = every(MINUTE, START, 4);
  const candles = ticksOf({
    time: openTime.map((time) => time + MINUTE),
    openTime,
    open: [10, 11, 12, 13],
    high: [15, 19, 14, 16],
    low: [9, 10, 7, 12],
    price: [11, 12, 13, 14],
  });
  const columnsOf = (bars) =>
    ['openTime', 'closeTime', 'open', 'high', 'low', 'close'].map((name) => [...bars[name]]);

  test.each([
    { type: 'time', interval: '2m' },
    { type: 'tick', threshold: 2 },
  ])('of %j take their highs and lows, and close with the last candle', (settings) => {
    expect(columnsOf(barsOf(candles, settings, { kind: 'candles', cuts: [1, 2, 3] }))).toEqual([
      [START, START + 2 * MINUTE],
      [START + 2 * MINUTE, START + 4 * MINUTE],
      [10, 12],
      [19, 16],
      [9, 7],
      [12, 14],
    ]);
  });

  test('of the source type are the candles themselves', () => {
    const { time, open, high, low, price } = candles;
    expect(columnsOf(barsOf(candles, { type: 'source' }, { kind: 'candles' }))).toEqual([
      openTime,
      time,
      open,
      high,
      low,
      price,
    ]);
  });

  test('sized by the day count the candle that ends at midnight in the day that it ends', () => {
    const hours = every(HOUR, START, 48);
    const bars = barsOf(
      ticksOf({ openTime: hours, time: hours.map((time) => time + HOUR) }),
      { type: 'tick', perDay: 2 },
      { kind: 'candles' },
    );
    expect([...bars.closeTime]).toEqual([START + 36 * HOUR, START + 48 * HOUR]);
  });
});

test('bars of adjusted futures count the value really traded, and show adjusted prices', () => {
  const ticks = ticksOf({ price: repeat(600, 10), tradedPrice: [...repeat(100, 10), ...repeat(500, 20)] });
  const bars = barsOf(ticks, { type: 'dollar', threshold: 9000 });
  expect([bars.ticks, bars.value, bars.vwap, bars.high].map((values) => [...values])).toEqual([
    [500],
    [9000],
    [10],
    [10],
  ]);
});
