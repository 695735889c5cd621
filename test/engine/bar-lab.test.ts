import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { max, min, minIndex, quantile, range, sum } from 'd3-array';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { linesOf } from '#engine/views/lines';
import { SIZED_TYPES } from '#shared/bar-types';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const { call, close } = await createEngine({ workspace: join(folder, 'workspace'), threads: 1 });
afterAll(close);

const START = Date.UTC(2024, 0, 1) / 1000;
const documentOf = (instrument, bars) => ({
  path: null,
  folder,
  study: { format: 1, instruments: { own: instrument }, bars },
});

function fileOf(name, header, rows, bars) {
  writeFileSync(join(folder, name), [header, ...rows].join('\n'));
  return documentOf({ files: [name], spikes: 'off' }, bars);
}

// A trade a second, over the edge of a segment and for more than three days.
const prices = range(300_000).map((tick) => 1000 + ((tick * tick) % 101));
const trades = prices.map((price, tick) => [START + tick, price]);
const document = fileOf('trades.csv', 'time,price', trades, { type: 'tick', threshold: 1000 });

test('every type is compared on the same days, at nearly the same count', async () => {
  const simulated = documentOf({ simulated: { rows: 100_000 } });
  const { types, dates, leftOut } = await call('compare', {
    document: simulated,
    types: SIZED_TYPES,
    sizing: { perDay: 100 },
  });
  expect([types.map(({ type }) => type), leftOut]).toEqual([SIZED_TYPES, []]);
  for (const { count, daily } of types) {
    expect(Math.abs(count / (100 * dates.length) - 1)).toBeLessThan(0.05);
    expect([daily.length, sum(daily)]).toEqual([dates.length, count]);
  }
});

test("the returns are those of the type's own bars, after the day that sized the others", async () => {
  const input = { document, types: ['time', 'tick', 'volumeRun'], sizing: { perDay: 240 } };
  const { types, dates, leftOut } = await call('compare', input);
  expect(dates).toEqual([1, 2, 3].map((day) => START / 86_400 + day));
  expect(leftOut).toEqual([{ type: 'volumeRun', reason: expect.stringMatching(/^They need trade sizes/) }]);

  const { settings, count, skew } = types[1];
  const bars = await call('candles', { document, series: settings, fromBar: 0, toBar: 1e6, most: 20_000 });
  const returns = bars.close.slice(1).map((price, before) => Math.log(price / bars.close[before]));
  const moment = (power) =>
    sum(returns, (value) => (value - sum(returns) / returns.length) ** power) / returns.length;
  expect([count, skew]).toEqual([bars.close.length, expect.closeTo(moment(3) / moment(2) ** 1.5, 9)]);
});

test('short data is compared at fixed sizes, and prices below zero by their changes', async () => {
  const rows = prices.slice(0, 2000).map((price, tick) => [START + tick, price - 1050, 1]);
  const short = fileOf('short.csv', 'time,price,size', rows);
  const sizing = { perDay: 100 };
  const { types, notes, leftOut } = await call('compare', { document: short, types: SIZED_TYPES, sizing });
  expect(types.slice(0, 2)).toMatchObject([
    { settings: { interval: '20s' }, jarqueBera: expect.any(Number), countVariation: null },
    { settings: { threshold: 20 }, count: 100 },
  ]);
  expect(notes.slice(0, 2)).toEqual([
    expect.stringContaining('fixed'),
    expect.stringContaining('changes in price'),
  ]);
  expect(leftOut.map(({ type }) => type)).toEqual(['dollar', 'dollarImbalance', 'dollarRun']);
  expect(await call('barSettings', { document: short, type: 'volume', sizing })).toMatchObject({
    threshold: 20,
  });
});

test('a price that never moves ranks nothing, and a count beyond the rows is lowered', async () => {
  const flat = fileOf(
    'flat.csv',
    'time,price',
    range(400).map((tick) => [START + tick, 5]),
  );
  const comparison = await call('compare', {
    document: flat,
    types: ['time', 'tick'],
    sizing: { perDay: 1e6 },
  });
  expect(comparison).toMatchObject({
    target: 100,
    sentence: expect.stringMatching(/^No type can be ranked/),
  });
  expect(JSON.parse(JSON.stringify(comparison))).toEqual(comparison);
  await expect(call('compare', { document: flat, types: ['dollar'], sizing: {} })).rejects.toThrow(
    /need trade sizes/,
  );
});

test("a run of ticks keeps each point's first, last, high and low across segments", async () => {
  const run = await call('ticks', { document, span: { fromBar: 261, toBar: 264 }, most: 7 });
  const points = range(261_000, 264_000, 429).map((from) =>
    prices.slice(from, Math.min(from + 429, 264_000)),
  );
  expect(run).toMatchObject({
    first: points.map((point) => point[0]),
    last: points.map((point) => point.at(-1)),
    high: points.map((point) => max(point)),
    low: points.map((point) => min(point)),
  });
  expect((await call('ticks', { document, span: { fromBar: 900, toBar: 901 }, most: 7 })).last).toEqual([]);
});

test('a run of quotes has its bids and asks', async () => {
  const quotes = fileOf(
    'quotes.csv',
    'time,bid,ask',
    range(4).map((tick) => [START + tick, 10 + tick, 12 + tick]),
  );
  const run = await call('ticks', { document: quotes, span: { fromTick: 0, toTick: 4 }, most: 2 });
  expect(run).toMatchObject({ last: [12, 14], bid: [10, 12], ask: [13, 15] });
});

test.each([1, 4])('a box of %i bars has the quartiles of all their ticks', async (step) => {
  const window = { fromBar: 260, toBar: 268, most: 8 / step };
  const { quartiles } = await call('candles', { document, ...window, withQuartiles: true });
  const boxes = range(260, 268, step).map((bar) => prices.slice(1000 * bar, 1000 * (bar + step)));
  const at = (share) => boxes.map((box) => quantile(box, share));
  expect(quartiles).toEqual({ q1: at(0.25), median: at(0.5), q3: at(0.75) });
});

test.each([
  { type: 'tick', threshold: 1000 },
  { type: 'time', interval: '1000s' },
])('shifted $type bars lie across the bars in view', async (series) => {
  const candles = await call('shiftedCandles', { document, series, fromBar: 10, toBar: 12, offset: 0.25 });
  expect(candles.map(({ from, to }) => [from, to])).toEqual(
    [9.25, 10.25, 11.25].map((from) => [from, from + 1]),
  );
});

test('growing bars reach back from the close of a bar with no gap, as far as the data goes', async () => {
  const series = { type: 'time', interval: '1m' };
  const growing = { base: '1m', growth: 2, count: 5 };
  const candles = await call('growingCandles', { document, series, bar: 9, growing });
  expect(candles.map(({ from, to }) => [from, to]).flat()).toEqual([9, 10, 7, 9, 3, 7]);
  expect(candles[0].close).toBe(prices[599]);
});

test("merged lines keep each candle's last value and extremes, and a gap where it has none", () => {
  const values = [1, 9, -2, NaN, NaN, NaN, NaN, NaN, 4];
  expect(linesOf({ values }, { fromBar: 1, toBar: 20, most: 2 })).toEqual({
    firstBar: 0,
    step: 4,
    lines: [{ name: 'values', values: [-2, null, 4], extremes: { low: [-2, null, 4], high: [9, null, 4] } }],
  });
});

test('a jump that decides the kurtosis alone is pointed out', async () => {
  const rows = prices.slice(0, 2000).map((price, tick) => [START + tick, price + (tick < 1000 ? 0 : 5000)]);
  const input = { types: ['time', 'tick'], sizing: { perDay: 100 } };
  const pointed = [
    expect.stringContaining('fixed'),
    expect.stringMatching(/^A single return.* of each type/),
  ];
  expect(
    (await call('compare', { ...input, document: fileOf('jump.csv', 'time,price', rows) })).notes,
  ).toEqual(pointed);
  expect((await call('compare', { ...input, document })).notes).toEqual([]);
});

test('the jackknife leaves the same stretch of time out of every type', async () => {
  const rows = prices.slice(0, 2000).map((price, tick) => [START + tick, price + (tick < 750 ? 0 : 5000)]);
  const input = { types: ['time', 'tick'], sizing: { perDay: 200 } };
  const { types } = await call('compare', { ...input, document: fileOf('step.csv', 'time,price', rows) });
  // The jump is in the eighth of twenty stretches of 100 ticks.
  expect(types.map(({ withoutStretch }) => minIndex(withoutStretch))).toEqual([7, 7]);
});

test('three bars that close in the same millisecond are three candles, each with its own tick', async () => {
  const rows = [0, 1, 1, 1, 2].map((second, tick) => [START + second, 10 + tick]);
  const tied = fileOf('tied.csv', 'time,price', rows, { type: 'tick', threshold: 1 });
  const input = { document: tied, series: 'bars' };
  const instant = (START + 1) * 1e6;
  const { close, closeTime } = await call('candles', { ...input, fromBar: 0, toBar: 5, most: 100 });
  expect([close, closeTime.slice(1, 4)]).toEqual([[10, 11, 12, 13, 14], Array(3).fill(instant)]);
  expect(await call('barsAt', { ...input, times: [instant, instant + 1] })).toEqual([1, 4]);
  expect(await call('ticks', { ...input, span: { fromBar: 2, toBar: 3 }, most: 100 })).toMatchObject({
    last: [12],
  });
});

test('bars that a thin day crowded into the next are not ranked', async () => {
  // A first day of 48 ticks sizes the bars of the second, which has a seventh of the ticks.
  const times = [1800, 60, 20, 20].flatMap((gap, day) => range(86_400 * day, 86_400 * (day + 1), gap));
  const rows = times.map((time, tick) => [START + time, prices[tick]]);
  const { types, notes } = await call('compare', {
    document: fileOf('thin.csv', 'time,price', rows),
    types: ['time', 'tick'],
    sizing: { perDay: 40 },
  });
  expect(types.map(({ isMatched }) => isMatched)).toEqual([true, false]);
  expect(notes).toContainEqual(expect.stringMatching(/^Tick bars crowd into one day/));
});
