import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventRule } from '#quant/events/event-types';
import { eventsSchema } from '#shared/schema/events';
import { HOUR, MINUTE, isoTime } from '#shared/time';
import { at } from '../../support/ticks';

function eventTimes(closes, settings, cuts = []) {
  const parsed = eventsSchema.parse({ type: 'schedule', ...settings });
  const rule = eventRule(parsed);
  let state = rule.start(parsed);
  const edges = [0, ...cuts, closes.length].sort((a, b) => a - b);
  return edges.slice(1).flatMap((to, place) => {
    const closeTime = Float64Array.from(closes.slice(edges[place], to));
    const events = rule.advance(state, { openTime: closeTime.map((time) => time - MINUTE), closeTime });
    state = JSON.parse(JSON.stringify(state));
    return [...events].map((bar) => isoTime(closeTime[bar]).slice(5, 16));
  });
}

const halfHours = (from, days) => Array.from({ length: 48 * days }, (_, bar) => at(from) + (bar * HOUR) / 2);
const NEW_YORK = { timeZone: 'America/New_York' };

test.each([
  ['09:30', '2024-03-09', ['03-09T14:30', '03-10T13:30', '03-11T13:30']],
  ['09:30', '2024-11-02', ['11-02T13:30', '11-03T14:30', '11-04T14:30']],
  ['02:30', '2024-03-09', ['03-09T07:30', '03-10T07:30', '03-11T06:30']],
  ['01:30', '2024-11-02', ['11-02T05:30', '11-03T05:30', '11-04T06:30']],
])('%s in New York comes once a day through the clock change after %s', (time, from, expected) => {
  expect(eventTimes(halfHours(from, 3), { at: time, ...NEW_YORK })).toEqual(expected);
});

test('the event is the first bar that closes at or after the time, and a weekend has none', () => {
  const closes = ['05T09:59', '05T10:03', '05T10:04', '05T16:00', '08T09:31', '08T10:00', '08T10:00'];
  expect(
    eventTimes(
      closes.map((time) => at(`2024-01-${time}Z`)),
      { at: '10:00' },
    ),
  ).toEqual(['01-05T10:03', '01-08T10:00']);
});

test('a time before the data starts has no event', () => {
  expect(eventTimes(halfHours('2024-01-01T11:00Z', 1), { at: '10:00' })).toEqual(['01-02T10:00']);
});

test('several times equal a plain loop, however the bars are cut into chunks', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(900), { minLength: 1, size: 'medium' }),
      fc.array(fc.nat(100)),
      (waits, cuts) => {
        let time = at('2024-01-01');
        const closes = waits.map((wait) => (time += wait * MINUTE));
        const expected = new Set();
        for (let day = at('2024-01-01'); day <= time; day += 24 * HOUR) {
          for (const due of [day + 9.5 * HOUR, day + 11 * HOUR]) {
            const close = closes.find((close) => close >= due);
            if (due >= closes[0] - MINUTE && close - due <= 2 * HOUR)
              expected.add(isoTime(close).slice(5, 16));
          }
        }
        expect(eventTimes(closes, { at: '11:00, 09:30', within: '2h' }, cuts)).toEqual([...expected]);
      },
    ),
  );
});
