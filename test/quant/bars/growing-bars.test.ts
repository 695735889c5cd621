import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advanceGrowingBars,
  finishGrowingBars,
  growingAges,
  startGrowingBars,
} from '#quant/bars/growing/growing-bars';
import { growingFeatures } from '#quant/bars/growing/growing-features';
import { MINUTE, SECOND } from '#shared/time';
import { barOf } from '../../support/plain-bars';
import { START, barsOf, chunksOf, firstTicks, randomTicks, tapes, ticksOf } from '../../support/ticks';

const COLUMNS = ['open', 'high', 'low', 'close', 'volume', 'value', 'ticks'];

function growingOf(ticks, ends, settings, cutting) {
  const bars = startGrowingBars(ends.closeTime.length, settings);
  for (const chunk of chunksOf(ticks, cutting)) advanceGrowingBars(bars, ends, chunk);
  finishGrowingBars(bars, ends, ticks.time[0], 1);
  return bars;
}

function plainGrowingBar(ticks, after, until, lastTick) {
  if (after < ticks.time[0]) return Object.fromEntries(COLUMNS.map((name) => [name, NaN]));
  const upTo = (time) =>
    Math.min(
      lastTick,
      ticks.time.findLastIndex((own) => own <= time),
    ) + 1;
  const [from, to] = [upTo(after), upTo(until)];
  const close = ticks.price[from - 1];
  return to > from
    ? barOf(ticks, from, to)
    : { open: close, high: close, low: close, close, volume: 0, value: 0, ticks: 0 };
}

const anyGrowth = fc.record({
  base: fc.constantFrom('1ms', '1s', '1m'),
  growth: fc.constantFrom(1, 1.1, 3),
  count: fc.integer({ min: 1, max: 9 }),
});
const anyEvents = fc.constantFrom({ type: 'tick', threshold: 499 }, { type: 'time', interval: '7m' });
const RUNS = { numRuns: 40 };

test('from a minute at 1.1, 20 bars span 57.3 minutes and 100 span 137,796', () => {
  const ages = growingAges({ base: '1m', growth: 1.1, count: 100 });
  expect(ages[20] / MINUTE).toBeCloseTo(57.3, 1);
  expect(Math.round(ages[100] / MINUTE)).toBe(137_796);
});

test('growing bars equal a plain loop, however the ticks are cut', () => {
  fc.assert(
    fc.property(tapes, anyEvents, anyGrowth, ({ seed, count, cutting }, events, settings) => {
      const ticks = randomTicks(seed, count);
      const ends = barsOf(ticks, events);
      const bars = growingOf(ticks, ends, settings, cutting);
      const plain = [...ends.closeTime].flatMap((time, event) =>
        bars.ages
          .slice(1)
          .map((age, bar) => plainGrowingBar(ticks, time - age, time - bars.ages[bar], ends.lastTick[event])),
      );
      const isSame = (found, wanted) =>
        Object.is(found, wanted) || Math.abs(found - wanted) <= 1e-12 * wanted;
      for (const name of COLUMNS)
        expect(
          plain.filter((bar, at) => !isSame(bars[name][at], bar[name])),
          name,
        ).toEqual([]);
    }),
    RUNS,
  );
});

test('cutting the data short changes no earlier growing bar', () => {
  fc.assert(
    fc.property(tapes, anyEvents, anyGrowth, fc.nat(), ({ seed, count }, events, settings, cut) => {
      const ticks = randomTicks(seed, count);
      const [short, whole] = [firstTicks(ticks, 1 + (cut % count)), ticks].map((some) =>
        growingFeatures(growingOf(some, barsOf(some, events), settings), true),
      );
      expect(short.join()).toBe(whole.subarray(0, short.length).join());
    }),
    RUNS,
  );
});

test('a bar that spans the largest blocks counts each tick once', () => {
  const ticks = randomTicks(1, 200_000);
  const ends = { closeTime: Float64Array.of(ticks.time[199_990]), lastTick: Float64Array.of(199_990) };
  const bars = growingOf(ticks, ends, {
    base: `${(ticks.time[199_990] - ticks.time[50]) / 1000}ms`,
    growth: 1,
    count: 1,
  });
  const inside = (_, tick) => ticks.time[tick] > ticks.time[50] && tick <= 199_990;
  expect(bars.volume[0]).toBeCloseTo(
    ticks.size.filter(inside).reduce((sum, size) => sum + size),
    4,
  );
  expect(bars.high[0]).toBe(ticks.price.filter(inside).reduce((high, price) => Math.max(high, price)));
});

test("the features are free of the level, and leave out ticks after the event's last at its very time", () => {
  const time = [0, 1, 2, 7, 7].map((second) => START + second * SECOND);
  const ticks = ticksOf({ time, price: [100, 120, 110, 99, 500], size: [9, 1, 2, 1, 9] });
  const ends = { closeTime: Float64Array.of(time[3]), lastTick: Float64Array.of(3) };
  const features = growingFeatures(growingOf(ticks, ends, { base: '1s', growth: 2, count: 3 }), true);
  expect([...features]).toEqual([
    ...[Math.log(99 / 110), 0, 0, 1 / 3, 1 / 4],
    ...[0, 0, 0, 0, 0],
    ...[Math.log(110 / 100), Math.log(120 / 110), 0, 2 / 3, 3 / 4],
  ]);
});
