import { deviation, max, mean, min, quantile, rollup, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesForHeaders } from '#quant/bars/inside/file-columns';
import { statisticColumns } from '#quant/bars/inside/statistic-columns';
import { fillTickColumns } from '#quant/bars/inside/tick-column';
import { MINUTE } from '#shared/time';
import { plainSides } from '../../support/plain-bars';
import {
  START,
  barsOf,
  chunksOf,
  firstTicks,
  randomTicks,
  tapes,
  ticksOf,
  withSides,
} from '../../support/ticks';

function statisticsOf(ticks, settings, cutting) {
  const bars = barsOf(ticks, settings);
  const { values, advance } = fillTickColumns(statisticColumns({ size: true, quotes: false }), bars);
  chunksOf(ticks, cutting).forEach(advance);
  return { bars, values };
}

function centredRanks(values) {
  const places = [...values].sort((a, b) => a - b).map((value, place) => [value, place]);
  const rankOf = rollup(
    places,
    (same) => mean(same, ([, place]) => place),
    ([value]) => value,
  );
  return values.map((value) => rankOf.get(value) - (values.length - 1) / 2);
}

function plainStatistics(ticks, sides, from, to) {
  const [price, time, size] = [ticks.price, ticks.time, ticks.size].map((values) => values.slice(from, to));
  const [x, y] = [price, time].map(centredRanks);
  const dot = (first, second) => sum(first, (value, place) => value * second[place]);
  return {
    mean: mean(price),
    deviation: (deviation(price) ?? 0) * Math.sqrt(1 - 1 / price.length),
    q1: quantile(price, 0.25),
    median: quantile(price, 0.5),
    q3: quantile(price, 0.75),
    trend: dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)) || 0,
    high_to_mean: Math.log(max(price) / mean(price)),
    low_to_mean: Math.log(min(price) / mean(price)),
    buy_volume: sum(size, (amount, place) => (sides[from + place] > 0 ? amount : 0)),
  };
}

function expectPlainStatistics(ticks, settings, cutting) {
  const { bars, values } = statisticsOf(ticks, settings, cutting);
  const sides = plainSides(ticks);
  const wrong = [...bars.lastTick].flatMap((last, bar) =>
    Object.entries(plainStatistics(ticks, sides, last + 1 - bars.ticks[bar], last + 1))
      .filter(
        ([name, plain]) => !(Math.abs(values[name][bar] - plain) <= 1e-9 * Math.max(1, Math.abs(plain))),
      )
      .map(([name, plain]) => ({ bar, name, plain, found: values[name][bar] })),
  );
  expect(wrong).toEqual([]);
  return bars.close.length;
}

const anyBars = fc.oneof(
  fc.record({ type: fc.constant('tick'), threshold: fc.constantFrom(7, 256, 3000) }),
  fc.record({ type: fc.constantFrom('time', 'volume', 'tickRun'), perDay: fc.integer({ min: 1, max: 200 }) }),
);
const tapeOf = ({ seed, count }) => withSides(randomTicks(seed, count, MINUTE), seed + 1);
const RUNS = { numRuns: 25 };

test('the statistics inside bars equal plain loops, however the ticks are cut', () => {
  fc.assert(
    fc.property(
      tapes,
      anyBars,
      (tape, settings) => void expectPlainStatistics(tapeOf(tape), settings, tape.cutting),
    ),
    RUNS,
  );
});

test('neither cutting the data short nor cutting it into chunks changes a bit of them', () => {
  fc.assert(
    fc.property(tapes, anyBars, fc.nat(), (tape, settings, cut) => {
      const ticks = tapeOf(tape);
      const whole = statisticsOf(ticks, settings).values;
      const short = statisticsOf(firstTicks(ticks, 1 + (cut % tape.count)), settings, tape.cutting).values;
      for (const [name, values] of Object.entries(short))
        expect(values.join(), name).toBe(whole[name].subarray(0, values.length).join());
    }),
    RUNS,
  );
});

test('a huge bar is exact over many segments, with 40,000 ticks at one instant', () => {
  const ticks = randomTicks(3, 110_000);
  ticks.time.fill(ticks.time[35_000], 35_000, 75_000);
  const settings = { type: 'tick', threshold: 109_000 };
  expect(expectPlainStatistics(ticks, settings, { segmentTicks: 4096 })).toBe(1);
  expect(statisticsOf(ticks, settings, { segmentTicks: 4096 }).values).toEqual(
    statisticsOf(ticks, settings).values,
  );
});

test('prices that crowd together beside far outliers are sorted', () => {
  const ticks = randomTicks(5, 3000);
  ticks.price = ticks.price.map((price, tick) => (tick % 50 === 0 ? price * 3 ** (tick / 200) : price));
  expect(expectPlainStatistics(ticks, { type: 'tick', threshold: 1000 })).toBe(3);
});

test('a flat bar, a bar of one instant and a bar of one tick have no trend', () => {
  const flat = statisticsOf(ticksOf({ price: [0.1, 0.1, 0.1] }), { type: 'tick', threshold: 3 }).values;
  expect([flat.trend[0], flat.deviation[0], flat.mean[0], flat.high_to_mean[0]]).toEqual([0, 0, 0.1, 0]);
  const instant = ticksOf({ price: [1, 2, 4], time: [START, START, START] });
  expect([...statisticsOf(instant, { type: 'tick', threshold: 3 }).values.trend]).toEqual([0]);
  const single = statisticsOf(instant, { type: 'source' }).values;
  expect([...single.trend, ...single.q3]).toEqual([0, 0, 0, 1, 2, 4]);
});

test('below zero, the statistics stand and their log forms are missing', () => {
  const { values } = statisticsOf(ticksOf({ price: [-1, -2, -6] }), { type: 'tick', threshold: 3 });
  expect(
    [values.mean, values.q1, values.trend, values.log_return, values.q1_to_mean].map(([value]) => value),
  ).toEqual([-3, -4, -1, NaN, NaN]);
});

test('headers become names that a formula can use, and no two the same', () => {
  const headers = ['Open Interest', 'Open_Interest', 'vwap', '10y yield (%)', '%', 'Börse', 'file_vwap'];
  expect(namesForHeaders(headers, ['vwap'])).toEqual([
    'file_Open_Interest',
    'Open_Interest',
    'file_file_vwap',
    'file_10y_yield',
    'file_',
    'Börse',
    'file_vwap',
  ]);
});
