import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flagGaps } from '#quant/labels/gaps';
import { FLAGS } from '#quant/labels/labels';
import { DAY, SECOND, durationMicros } from '#shared/time';
import { EACH_TICK, barSizes, label } from '../../support/labels';
import { START, barsOf, randomTicks, tapes, ticksOf } from '../../support/ticks';

/** Spreads of a few cents, some very wide and some crossed. */
function asQuotes(ticks, seed) {
  const random = randomLcg(seed);
  const half = ticks.price.map(() => Math.floor(random() * (random() < 0.01 ? 80 : 6) - 0.1) / 100);
  const [bid, ask] = [-1, 1].map((sign) => ticks.price.map((price, tick) => price + sign * half[tick]));
  return { ...ticks, bid, ask };
}

function asCandles(ticks, seed) {
  const random = randomLcg(seed);
  const open = ticks.price.map((price) => price + Math.round(20 * random() - 10) / 100);
  const wick = (pick, sign) =>
    ticks.price.map((price, tick) => pick(price, open[tick]) + (sign * Math.floor(60 * random() ** 4)) / 100);
  return { ...ticks, open, high: wick(Math.max, 1), low: wick(Math.min, -1) };
}

function plainWindow({ time }, { closeTime, lastTick }, bar, { delay, horizon }) {
  const byBars = typeof delay === 'number';
  const start = byBars ? closeTime[bar + delay] : closeTime[bar] + durationMicros(delay);
  let [entry, startBar] = byBars ? [lastTick[bar + delay], bar + delay] : [lastTick[bar] + 1, bar];
  while (!byBars && time[entry] < start) entry++;
  while (!byBars && closeTime[startBar + 1] <= start) startBar++;
  const knownTime =
    typeof horizon === 'number' ? closeTime[startBar + horizon] : start + durationMicros(horizon);
  const holds = (tick) =>
    typeof horizon === 'number' ? tick <= lastTick[startBar + horizon] : time[tick] <= knownTime;
  return { entry, knownTime, holds, entryTime: byBars ? start : time[entry] };
}

function plainTrade(ticks, bars, bar, side, settings) {
  const { profit, stop, cost, timeout } = settings;
  const { time, price, bid = price, ask = price, open, high, low } = ticks;
  const { entry, knownTime, holds, entryTime } = plainWindow(ticks, bars, bar, settings);
  if (!(knownTime <= time.at(-1)) || !holds(entry + 1)) return undefined;
  const upper = side < 0 ? bid[entry] + stop : ask[entry] + profit;
  const lower = side < 0 ? bid[entry] - profit : (side > 0 ? ask : bid)[entry] - stop;
  const [highs, lows] = [high ?? (side < 0 ? ask : bid), low ?? (side > 0 ? bid : ask)];
  let [exit, isUp, isDown] = [entry, false, false];
  while (!isUp && !isDown && holds(exit + 1)) {
    exit++;
    [isUp, isDown] = [highs[exit] >= upper - 1e-7, lows[exit] <= lower + 1e-7];
  }
  const flags = isUp && isDown ? FLAGS.ambiguous : 0;
  const way = flags ? (side < 0 ? 1 : -1) : isUp - isDown;
  const fill = open && way !== 0 && (way > 0 ? Math.max(open[exit], upper) : Math.min(open[exit], lower));
  const deal = (dealt) => (dealt > 0 ? [ask[entry], fill || bid[exit]] : [bid[entry], fill || ask[exit]]);
  const gain = (dealt) => dealt * (deal(dealt)[1] / deal(dealt)[0] - 1) - cost;
  const wins = (dealt) => Number(gain(dealt) > 1e-9);
  let label = side ? wins(side) : way ? way * wins(way) + 0 : 0;
  if (!side && !way && timeout === 'sign') label = wins(1) - wins(-1);
  const dealt = side || way || label || 1;
  return {
    ...{ bar, side, label, flags, entryTime, knownTime, exitTime: time[exit], entryPrice: deal(dealt)[0] },
    outcome: ['stop', 'timeout', 'profit'][way * (side || 1) + 1],
    exitPrice: expect.closeTo(deal(dealt)[1], 6),
    netReturn: expect.closeTo(side ? gain(side) : dealt * gain(dealt), 9),
  };
}

const seconds = (most) => fc.integer({ min: 1, max: most }).map((count) => `${count}s`);
const cents = fc.integer({ min: 1, max: 150 }).map((count) => count / 100);
const deals = fc.record({
  unit: fc.constant('price'),
  profit: cents,
  stop: cents,
  horizon: fc.oneof(fc.integer({ min: 1, max: 30 }), seconds(4000)),
  delay: fc.oneof(fc.nat(2), seconds(200)),
  cost: fc.constantFrom(0, 0.000213),
  timeout: fc.constantFrom('zero', 'sign'),
});
const sideAt = (bar) => [1, -1, 1, 0, -1][bar % 5];
const sides = (bars) => ({ values: bars.close.map((_, bar) => 0.3 * sideAt(bar)), lead: 0 });

describe.each([
  ['trades', (ticks) => ticks],
  ['quotes', asQuotes],
  ['candles', asCandles],
])('on %s, barriers with sides, delay and costs', (kind, convert) => {
  test('equal a plain loop', () => {
    const seen = new Set();
    fc.assert(
      fc.property(
        tapes,
        barSizes,
        deals,
        fc.boolean(),
        ({ seed, count, cutting }, size, settings, isMeta) => {
          const ticks = convert(randomTicks(seed, count), seed);
          const events = [...barsOf(ticks, size).close.keys()].filter((bar) => bar % 3 === 0);
          const options = { events, cutting, seriesOf: isMeta ? sides : undefined };
          const { bars, rows, leftOut, spread } = label(ticks, size, settings, options);
          const plain = (on) =>
            events
              .filter((bar) => !isMeta || sideAt(bar) !== 0)
              .flatMap((bar) => plainTrade(on, bars, bar, isMeta ? sideAt(bar) : 0, settings) ?? []);
          const expected = plain(ticks);
          expect(rows).toMatchObject(
            expected.filter(({ label }) => isMeta || settings.timeout === 'zero' || label !== 0),
          );
          expect(Object.values(leftOut).reduce((sum, lost) => sum + lost)).toBe(events.length - rows.length);
          rows.forEach(({ outcome, side }) => seen.add(`${side} ${outcome}`));
          if (kind !== 'quotes') return;
          const atMid = plain({ time: ticks.time, price: ticks.price });
          expect(spread).toEqual({
            winners: atMid.filter(({ label }) => label !== 0).length,
            lost: atMid.filter(({ label }, row) => label !== 0 && label !== expected[row].label).length,
          });
        },
      ),
      { numRuns: 60 },
    );
    expect(seen.size).toBe(9);
  });

  test('keep every label that they still give when the data is cut short', () => {
    fc.assert(
      fc.property(tapes, barSizes, deals, fc.nat(), ({ seed, count }, size, settings, cut) => {
        const ticks = convert(randomTicks(seed, count), seed);
        const short = Object.fromEntries(
          Object.entries(ticks).map(([name, all]) => [name, all.slice(0, 1 + (cut % count))]),
        );
        const { rows } = label(short, size, settings, { completeUntil: short.time.at(-1) - 1 });
        expect(rows).toEqual(label(ticks, size, settings).rows.slice(0, rows.length));
      }),
      { numRuns: 30 },
    );
  });
});

test('a rise that reaches the barrier at the mid, but not from ask to bid, is no win', () => {
  const quotes = ticksOf({ price: [100, 101], bid: [99.9, 100.9], ask: [100.1, 101.1] });
  const settings = { unit: 'price', profit: 1, stop: 1, horizon: 1 };
  expect(label(quotes, EACH_TICK, settings)).toMatchObject({
    rows: [{ label: 0, midLabel: 1, entryPrice: 100.1, exitPrice: 100.9, move: 1 }],
    spread: { winners: 1, lost: 1 },
  });
  expect(label(quotes, EACH_TICK, { ...settings, spread: false }).rows).toMatchObject([
    { label: 1, entryPrice: 100 },
  ]);
});

function gapFlags(time, price) {
  const { labels, bars } = label(ticksOf({ time, price }), EACH_TICK, { unit: 'price', horizon: 2 });
  const silences = time.slice(1).map((end, tick) => ({ start: time[tick], end }));
  flagGaps(labels, silences, bars);
  return [...labels.bar].filter((_, row) => labels.flags[row] === FLAGS.gap);
}

test('a path is flagged if it meets a gap before it ends', () => {
  const time = range(20).map((tick) => START + tick * SECOND + (tick > 15 ? DAY : 0));
  expect(gapFlags(time, Array(20).fill(100))).toEqual([14, 15]);
  expect(
    gapFlags(
      time,
      range(20).map((tick) => (tick < 15 ? 100 : 105)),
    ),
  ).toEqual([15]);
});

test('a weekend between daily prices is no gap', () => {
  const time = range(20).map((day) => START + (day + 2 * Math.floor(day / 5)) * DAY);
  expect(gapFlags(time, Array(20).fill(100))).toEqual([]);
});
