import { median } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND, durationMicros } from '#shared/time';
import { EACH_TICK, barSizes, label } from '../../support/labels';
import { START, barsOf, firstTicks, randomTicks, tapes, ticksOf } from '../../support/ticks';

function plainLabel({ time, price }, bars, bar, { profit, stop, horizon, unit, timeout }) {
  const byBars = typeof horizon === 'number';
  const knownTime = byBars ? bars.closeTime[bar + horizon] : bars.closeTime[bar] + durationMicros(horizon);
  if (!(knownTime <= time.at(-1))) return [];
  const entry = bars.close[bar];
  const [upper, lower] =
    unit === 'price' ? [entry + profit, entry - stop] : [entry * (1 + profit), entry * (1 - stop)];
  let [exit, outcome] = [-1, 'timeout'];
  for (
    let tick = bars.lastTick[bar] + 1;
    byBars ? tick <= bars.lastTick[bar + horizon] : time[tick] <= knownTime;
    tick++
  ) {
    exit = tick;
    if (price[tick] >= upper * (1 - 1e-9)) outcome = 'profit';
    if (price[tick] <= lower * (1 + 1e-9)) outcome = 'stop';
    if (outcome !== 'timeout') break;
  }
  const label = { profit: 1, stop: -1, timeout: timeout === 'sign' ? Math.sign(price[exit] - entry) : 0 }[
    outcome
  ];
  if (exit < 0 || (timeout === 'sign' && label === 0)) return [];
  const exitBar = bars.lastTick.filter((last) => last < exit).length;
  return [{ bar, exitBar, exitTime: time[exit], exitPrice: price[exit], knownTime, outcome, label }];
}

const horizons = fc.oneof(
  fc.integer({ min: 1, max: 60 }),
  fc.integer({ min: 1, max: 6000 }).map((seconds) => `${seconds}s`),
);
const widths = (scale) => fc.integer({ min: 1, max: 300 }).map((steps) => steps * scale);
const barriers = (unit, scale) =>
  fc.record({
    unit: fc.constant(unit),
    profit: widths(scale),
    stop: widths(scale),
    horizon: horizons,
    timeout: fc.constantFrom('zero', 'sign'),
  });

describe('the triple barrier', () => {
  test('equals a plain loop across the edges of blocks, segments and chunks', () => {
    const seen = new Set();
    fc.assert(
      fc.property(
        tapes,
        barSizes,
        fc.oneof(barriers('price', 0.01), barriers('return', 1e-5)),
        fc.integer({ min: 1, max: 30 }),
        (tape, size, settings, stride) => {
          const ticks = randomTicks(tape.seed, tape.count);
          const events = [...barsOf(ticks, size).close.keys()].filter((bar) => bar % stride === 0);
          const { bars, rows, leftOut } = label(ticks, size, settings, { events, cutting: tape.cutting });
          expect(rows).toMatchObject(events.flatMap((bar) => plainLabel(ticks, bars, bar, settings)));
          expect(Object.values(leftOut).reduce((sum, count) => sum + count)).toBe(
            events.length - rows.length,
          );
          rows.forEach(({ outcome }) => seen.add(outcome));
        },
      ),
      { numRuns: 300 },
    );
    expect([...seen].sort()).toEqual(['profit', 'stop', 'timeout']);
  });

  test('finds touches beyond the largest blocks', () => {
    const ticks = randomTicks(5, 400_000);
    const settings = { unit: 'price', profit: 12, stop: 12, horizon: '3d' };
    const { bars, rows } = label(ticks, { type: 'tick', threshold: 9973 }, settings);
    expect(rows).toMatchObject(
      [...bars.close.keys()].flatMap((bar) => plainLabel(ticks, bars, bar, settings)),
    );
    expect(rows.some((row) => row.outcome !== 'timeout' && row.exitBar - row.bar > 7)).toBe(true);
  });

  test('keeps every label that it still gives when the data is cut short', () => {
    fc.assert(
      fc.property(
        tapes,
        barSizes,
        barriers('volatility', 0.01),
        fc.nat(),
        ({ seed, count }, size, settings, cut) => {
          const ticks = randomTicks(seed, count);
          const short = firstTicks(ticks, 1 + (cut % count));
          const { rows } = label(short, size, settings, { completeUntil: short.time.at(-1) - 1 });
          expect(rows).toEqual(label(ticks, size, settings).rows.slice(0, rows.length));
        },
      ),
    );
  });

  const first = (price, settings) => label(ticksOf({ price }), EACH_TICK, settings, { events: [0] }).rows[0];

  test('takes the profit after a fall that stops short of the stop', () => {
    expect(first([100, 98.5, 103], { unit: 'return', profit: 0.01, stop: 0.02, horizon: 2 })).toMatchObject({
      label: 1,
      exitPrice: 103,
    });
  });

  test.each([
    [[1.1, 1.15, 1.1], 1],
    [[1.15, 1.1, 1.15], -1],
    [[-1.15, -1.1, -1.15], 1],
    [[-1.1, -1.15, -1.1], -1],
    [[-0.05, 0, -0.05], 1],
  ])('counts a tick exactly on the barrier as a touch: %j', (price, expected) => {
    expect(first(price, { unit: 'price', profit: 0.05, stop: 0.05, horizon: 2 }).label).toBe(expected);
  });

  test.each([
    ['reaches one barrier is left at it', { open: 100, high: 103, low: 99 }, { label: 1, exitPrice: 102 }],
    ['opens beyond one is left at its open', { open: 95, high: 100, low: 94 }, { label: -1, exitPrice: 95 }],
    ['reaches both is a stop', { open: 100, high: 103, low: 97 }, { label: -1, exitPrice: 98 }],
  ])('on a candle that %s', (_case, { open, high, low }, expected) => {
    const candles = ticksOf({ price: [100, 100], open: [100, open], high: [100, high], low: [100, low] });
    expect(label(candles, EACH_TICK, { unit: 'price', profit: 2, stop: 2, horizon: 1 }).rows).toMatchObject([
      expected,
    ]);
  });

  test('times out on a flat path, where the volatility is zero', () => {
    const { rows, leftOut } = label(ticksOf({ price: Array(40).fill(100) }), EACH_TICK, { horizon: 5 });
    expect(rows.map((row) => row.label)).toEqual(Array(15).fill(0));
    expect(leftOut).toMatchObject({ warmUp: 20, pastEnd: 5, noTicks: 0, flat: 0 });
  });

  test('sees a wick through the stop inside a bar that closes higher', () => {
    const { rows } = label(
      ticksOf({ price: [100, 100, 97, 105] }),
      { type: 'tick', threshold: 2 },
      { unit: 'price', profit: 2, stop: 2, horizon: 1 },
    );
    expect(rows).toMatchObject([{ label: -1, exitPrice: 97, knownTime: START + 3 * SECOND }]);
  });

  test("starts after the bar's last tick, when others share its time", () => {
    const ticks = ticksOf({ time: [START, START, START, START + DAY], price: [90, 100, 103, 100] });
    const { rows } = label(
      ticks,
      { type: 'tick', threshold: 2 },
      { unit: 'price', profit: 2, stop: 2, horizon: '1s' },
    );
    expect(rows).toMatchObject([{ label: 1, exitPrice: 103, exitTime: START }]);
  });

  test('leaves out and counts an event before a weekend, a flat timeout, and a touch whose horizon passes the end', () => {
    const time = [0, 3 * DAY, 3 * DAY + SECOND, 3 * DAY + 5 * SECOND, 3 * DAY + 6 * SECOND].map(
      (offset) => START + offset,
    );
    const settings = { unit: 'price', profit: 2, stop: 2, horizon: '4s', timeout: 'sign' };
    const { rows, leftOut } = label(ticksOf({ time, price: [100, 100, 100, 101, 110] }), EACH_TICK, settings);
    expect(rows).toMatchObject([{ bar: 2, label: 1, outcome: 'timeout' }]);
    expect(leftOut).toMatchObject({ warmUp: 0, pastEnd: 2, noTicks: 1, flat: 1 });
  });
});

describe('on a random walk of 1% a day', () => {
  const normal = randomNormal.source(randomLcg(1))();
  const time = Array.from({ length: 600 * 288 }, (_, tick) => START + tick * 5 * MINUTE);
  let level = 100;
  const price = time.map(() => (level *= Math.exp((0.01 / Math.sqrt(288)) * normal())));
  const ticks = ticksOf({ time, price, size: time.map(() => Math.exp(normal())) });
  const widthOf = ({ upper, entryPrice }) => upper / entryPrice - 1;

  test.each([
    { type: 'time', interval: '15m' },
    { type: 'time', interval: '4h' },
    { type: 'time', interval: '1d' },
    { type: 'time', interval: '3d' },
    { type: 'tick', threshold: 100 },
    { type: 'volume', perDay: 2 },
    { type: 'dollar', perDay: 20 },
  ])('a barrier of one volatility over a day is 1% away with bars %j', (size) => {
    expect(Math.abs(median(label(ticks, size, { horizon: '1d' }).rows, widthOf) / 0.01 - 1)).toBeLessThan(
      0.1,
    );
  });

  test('the first barriers after a weekend are not much narrower than the rest', () => {
    const weekdays = {
      ...ticks,
      time: time.map((instant) => instant + Math.floor((instant - START) / (5 * DAY)) * 2 * DAY),
    };
    const { rows } = label(weekdays, { type: 'time', interval: '15m' }, { horizon: '1d' });
    const opening = rows.filter((row) => (row.time - START) % (7 * DAY) === 15 * MINUTE);
    expect(median(opening, widthOf)).toBeGreaterThan(0.0085);
  });
});
