import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eventRule } from '#quant/events/event-types';
import { advanceVolatility, startVolatility } from '#quant/events/volatility';
import { randomTicks } from '../../support/ticks';

function eventsOf(closes, settings, cuts = []) {
  const rule = eventRule(settings);
  const edges = [0, ...cuts.map((cut) => cut % closes.length).sort((a, b) => a - b), closes.length];
  let state = rule.start(settings);
  return edges.slice(1).flatMap((to, place) => {
    const events = rule.advance(state, { close: Float64Array.from(closes.slice(edges[place], to)) });
    state = JSON.parse(JSON.stringify(state));
    return [...events].map((event) => event + edges[place]);
  });
}

function plainVolatility(closes, bar) {
  if (bar < 20) return NaN;
  let [squares, weights] = [0, 0];
  for (let earlier = 1; earlier <= bar; earlier++) {
    const weight = (99 / 101) ** (bar - earlier);
    squares += weight * Math.log(closes[earlier] / closes[earlier - 1]) ** 2;
    weights += weight;
  }
  return Math.sqrt(squares / weights);
}

function plainCusum(closes, { threshold, unit }) {
  const events = [];
  let [up, down] = [0, 0];
  for (let bar = 1; bar < closes.length; bar++) {
    const limit =
      unit === 'volatility'
        ? threshold * plainVolatility(closes, bar - 1)
        : unit === 'price'
          ? Math.round(100 * threshold)
          : threshold;
    if (Number.isNaN(limit)) continue;
    const change =
      unit === 'price'
        ? Math.round(100 * (closes[bar] - closes[bar - 1]))
        : Math.log(closes[bar] / closes[bar - 1]);
    [up, down] = [Math.max(0, up + change), Math.min(0, down + change)];
    if (down < -limit) [down] = [0, events.push(bar)];
    else if (up > limit) [up] = [0, events.push(bar)];
  }
  return events;
}

const cusums = fc.oneof(
  fc.record({
    unit: fc.constant('volatility'),
    threshold: fc.integer({ min: 1, max: 50 }).map((tenths) => tenths / 10),
  }),
  fc.record({
    unit: fc.constant('return'),
    threshold: fc.integer({ min: 1, max: 300 }).map((parts) => parts / 1e6),
  }),
  fc.record({
    unit: fc.constant('price'),
    threshold: fc.integer({ min: 1, max: 30 }).map((cents) => cents / 100),
  }),
);

describe('CUSUM', () => {
  test('equals the plain sums in every unit, for any cut into chunks', () => {
    fc.assert(
      fc.property(fc.nat(), cusums, fc.array(fc.nat()), (seed, settings, cuts) => {
        const { price } = randomTicks(seed, 300);
        expect(eventsOf(price, { type: 'cusum', ...settings }, cuts)).toEqual(plainCusum(price, settings));
      }),
    );
  });

  test('in price works below zero, and needs more than the threshold', () => {
    expect(eventsOf([1, 0, -1, -1.5, 0.5, 0.6], { type: 'cusum', unit: 'price', threshold: 2 })).toEqual([
      3, 5,
    ]);
  });

  test('never fires on a flat price', () => {
    expect(eventsOf(Array(100).fill(7), { type: 'cusum', unit: 'volatility', threshold: 2 })).toEqual([]);
  });
});

test('every bar is an event when asked', () => {
  expect(eventsOf([5, 6, 7], { type: 'everyBar' }, [1])).toEqual([0, 1, 2]);
});

test('volatility is the weighted root mean square of log returns, after 20 of them', () => {
  const { price } = randomTicks(1, 300);
  const volatility = advanceVolatility(startVolatility(), Float64Array.from(price));
  expect(volatility.findIndex(Number.isFinite)).toBe(20);
  for (const bar of [20, 21, 150, 299])
    expect(volatility[bar] / plainVolatility(price, bar)).toBeCloseTo(1, 12);
});
