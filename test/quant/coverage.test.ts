import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { timeInUsualHours } from '#quant/calendar/usual-hours';
import { advanceDailyTotals, trailingMeans } from '#quant/ticks/daily-totals';
import { advanceSilences } from '#quant/ticks/silences';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import { at, chunksOf, randomTicks, tapes, ticksOf } from '../support/ticks';

const dateOf = (text) => at(text) / DAY;

function totalsOf(ticks, market = {}, cutting = {}) {
  const days = [];
  for (const chunk of chunksOf(ticks, cutting))
    advanceDailyTotals(days, chunk, { kind: 'trades', session: null, multiplier: 1, ...market });
  return days;
}

function silencesOf(ticks, shortest, cutting = {}) {
  const state = { shortest, lastTime: null, found: [] };
  for (const chunk of chunksOf(ticks, cutting)) advanceSilences(state, chunk);
  return state.found;
}

describe('daily totals', () => {
  test('equal a plain sum by date, however the ticks are cut', () => {
    fc.assert(
      fc.property(tapes, ({ seed, count, cutting }) => {
        const ticks = randomTicks(seed, count, 40 * SECOND);
        const expected = new Map();
        ticks.time.forEach((time, tick) => {
          const [count, volume, value] = expected.get(Math.floor(time / DAY)) ?? [0, 0, 0];
          const [size, price] = [ticks.size[tick], ticks.price[tick]];
          expected.set(Math.floor(time / DAY), [count + 1, volume + size, value + 50 * price * size]);
        });
        expect(totalsOf(ticks, { multiplier: 50 }, cutting)).toMatchObject(
          [...expected].map(([date, [ticks, volume, value]]) => ({
            date,
            ticks,
            volume: expect.closeTo(volume, 6),
            value: expect.closeTo(value, 2),
          })),
        );
      }),
      { numRuns: 30 },
    );
  });

  test("follow the session's day across midnight", () => {
    const session = { start: '18:00', end: '17:00', timeZone: 'America/New_York' };
    const time = ['2024-01-08T23:30Z', '2024-01-09T21:00Z', '2024-01-09T23:00Z'].map(at);
    expect(totalsOf(ticksOf({ time, size: [1, 2, 4] }), { session })).toMatchObject([
      { date: dateOf('2024-01-08'), volume: 3 },
      { date: dateOf('2024-01-09'), volume: 4 },
    ]);
  });

  test('count a candle that ends at midnight to the day before', () => {
    const time = ['2024-01-08T23:00Z', '2024-01-09T00:00Z', '2024-01-09T01:00Z'].map(at);
    expect(totalsOf(ticksOf({ time }), { kind: 'candles' }).map(({ ticks }) => ticks)).toEqual([2, 1]);
  });

  test('have trailing means over trading days only, once the window is full', () => {
    const dates = ['2024-01-01', '2024-01-15', '2024-01-31', '2024-02-14', '2024-02-15', '2024-12-31'].map(
      dateOf,
    );
    const amounts = [10, 20, 60, 10, 50, 30];
    expect(trailingMeans(dates, amounts, '1mo')).toEqual([null, null, 30, 30, 40, 30]);
    expect(trailingMeans(dates, amounts, '12mo')).toEqual([null, null, null, null, null, 30]);
  });
});

describe('silences', () => {
  test('are the long steps between ticks, however the ticks are cut', () => {
    fc.assert(
      fc.property(tapes, ({ seed, count, cutting }) => {
        const ticks = randomTicks(seed, count, SECOND / 2);
        const steps = ticks.time.slice(1).map((end, before) => ({ start: ticks.time[before], end }));
        expect(silencesOf(ticks, 150 * SECOND, cutting)).toEqual(
          steps.filter(({ start, end }) => end - start >= 150 * SECOND),
        );
      }),
      { numRuns: 30 },
    );
  });

  test('leave out the time that a candle covers', () => {
    const openTime = [0, HOUR, 3 * HOUR];
    const candles = ticksOf({ openTime, time: openTime.map((time) => time + HOUR) });
    expect(silencesOf(candles, MINUTE)).toEqual([{ start: 2 * HOUR, end: 3 * HOUR }]);
  });
});

describe('the usual hours', () => {
  /** The hours missed in each silence, where data covers just these spans. */
  function hoursMissed(spans, session = null, zone = 'UTC') {
    const silences = spans
      .slice(1)
      .map(([start], before) => ({ start: at(spans[before][1]), end: at(start) }));
    const whole = { start: at(spans[0][0]), end: at(spans.at(-1)[1]) };
    return timeInUsualHours(whole, silences, session, zone).map((time) => time / HOUR);
  }
  const stockDay = (date, offset = '-05:00') => [`${date}T09:30${offset}`, `${date}T16:00${offset}`];

  test('pass over nights and a weekend with a clock change, and count a missing day', () => {
    const winter = ['04', '05', '07', '08'].map((day) => stockDay(`2024-03-${day}`));
    const summer = ['11', '12'].map((day) => stockDay(`2024-03-${day}`, '-04:00'));
    expect(hoursMissed([...winter, ...summer], null, 'America/New_York')).toEqual([0, 6.5, 0, 0, 0]);
  });

  test('know a lone night by the session', () => {
    const session = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };
    const spans = [stockDay('2024-03-04'), ['2024-03-05T10:30-05:00', '2024-03-05T16:00-05:00']];
    expect(hoursMissed(spans, session, session.timeZone)).toEqual([1]);
  });

  test('pass over the weekend of a currency, and count an outage', () => {
    const spans = [
      ['2024-01-09T00:00Z', '2024-01-10T03:00Z'],
      ['2024-01-10T05:00Z', '2024-01-12T22:00Z'],
      ['2024-01-14T22:00Z', '2024-01-16T00:00Z'],
    ];
    expect(hoursMissed(spans)).toEqual([2, 0]);
  });

  test('pass over weekends that reach into Monday, as between daily candles stamped at the open', () => {
    const weeks = [1, 8, 15, 22].map((monday) =>
      [monday, monday + 5].map((day) => `2024-01-${String(day).padStart(2, '0')}T14:30Z`),
    );
    expect(hoursMissed(weeks)).toEqual([0, 0, 0]);
  });

  test('count a silent weekend in a market that trades on the others', () => {
    const spans = [
      ['2024-01-01T00:00Z', '2024-01-13T00:00Z'],
      ['2024-01-15T00:00Z', '2024-01-29T00:00Z'],
    ];
    expect(hoursMissed(spans)).toEqual([48]);
  });

  test('count a hole in a single day, and one that is most of the data', () => {
    const day = [
      ['2024-01-09T09:00Z', '2024-01-09T11:00Z'],
      ['2024-01-09T14:00Z', '2024-01-09T17:00Z'],
    ];
    const year = [
      ['2024-01-01T00:00Z', '2024-01-15T00:00Z'],
      ['2024-04-01T00:00Z', '2024-04-15T00:00Z'],
    ];
    expect([hoursMissed(day), hoursMissed(year)]).toEqual([[3], [77 * 24]]);
  });
});
