import { ascending, max, mean, min, quantile, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { computeFormula, planFormula } from '#quant/formulas/single-formula';
import { barsOf, CONTEXT, valuesOf, walkingBars } from './formula-values';

const bars = walkingBars(150, 3);
// Whole prices, so that there are ties.
bars.close = bars.close.map(Math.round);
const { open, high, low, close, volume, value, buy_volume: bought } = bars;
const { abs, log, sqrt } = Math;

const covariance = (xs, ys) => mean(xs, (x, at) => (x - mean(xs)) * (ys[at] - mean(ys)));
const variance = (xs) => covariance(xs, xs);
const pearson = (xs, ys) => covariance(xs, ys) / sqrt(variance(xs) * variance(ys));
const ranks = (xs) => {
  const sorted = [...xs].sort(ascending);
  return xs.map((x) => (sorted.indexOf(x) + sorted.lastIndexOf(x)) / 2 + 1);
};
const iqr = (xs) => quantile(xs, 0.75) - quantile(xs, 0.25);
const change = (bar) => close[bar] - close[bar - 1];
const signed = (bar) => bought[bar] - (volume[bar] - bought[bar]);

/** Each is given the window's bars, its closes and its volumes. */
const BY_HAND = {
  'rank(close, N)': (_, closes) => ranks(closes).at(-1) / closes.length,
  'quantile(close, 0.3, N)': (_, closes) => quantile(closes, 0.3),
  'quantile(volume, 1, N)': (_, _closes, sizes) => max(sizes),
  'median(volume, N)': (_, _closes, sizes) => quantile(sizes, 0.5),
  'scaleIqr(volume, N)': (_, _closes, sizes) => sizes.at(-1) / iqr(sizes),
  'scaleStd(volume, N)': (_, _closes, sizes) => sizes.at(-1) / sqrt(variance(sizes)),
  'demean(close, N)': (_, closes) => closes.at(-1) - mean(closes),
  'minMax(volume, N)': (_, _closes, sizes) => (sizes.at(-1) - min(sizes)) / (max(sizes) - min(sizes)),
  'covariance(close, volume, N)': (_, closes, sizes) => covariance(closes, sizes),
  'rankCorrelation(close, volume, N)': (_, closes, sizes) => pearson(ranks(closes), ranks(sizes)),
  'simpleRsi(close, N)': (at) =>
    100 - 100 / (1 + mean(at, (t) => Math.max(change(t), 0)) / mean(at, (t) => Math.max(0, -change(t)))),
  'efficiency(close, N)': (at) => abs(sum(at, change)) / sum(at, (t) => abs(change(t))),
  'cci(N)': (at) => {
    const typical = at.map((t) => (high[t] + low[t] + close[t]) / 3);
    return (typical.at(-1) - mean(typical)) / (0.015 * mean(typical, (price) => abs(price - mean(typical))));
  },
  'ewm(close, N)': (at) => {
    const weights = range(at.at(-1) + 1).map((t) => 2 ** (t / at.length));
    return sum(weights, (weight, t) => weight * close[t]) / sum(weights);
  },
  'parkinson(N)': (at) => sqrt(mean(at, (t) => log(high[t] / low[t]) ** 2) / log(16)),
  'garmanKlass(N)': (at) =>
    sqrt(mean(at, (t) => 0.5 * log(high[t] / low[t]) ** 2 - (log(4) - 1) * log(close[t] / open[t]) ** 2)),
  'yangZhang(N)': (at) => {
    const k = 0.34 / (1.34 + (at.length + 1) / (at.length - 1));
    const within = mean(at, (t) => sum([high[t], low[t]], (end) => log(end / close[t]) * log(end / open[t])));
    return sqrt(
      variance(at.map((t) => log(open[t] / close[t - 1]))) +
        k * variance(at.map((t) => log(close[t] / open[t]))) +
        (1 - k) * within,
    );
  },
  'chaikinFlow(N)': (at, _closes, sizes) =>
    sum(at, (t) => ((2 * close[t] - low[t] - high[t]) / (high[t] - low[t])) * volume[t]) / sum(sizes),
  'rollingVwap(N)': (at, _closes, sizes) => sum(at, (t) => bars.vwap[t] * volume[t]) / sum(sizes),
  'flowImbalance(N)': (at, _closes, sizes) => sum(at, signed) / sum(sizes),
  'vpin(N)': (at, _closes, sizes) => sum(at, (t) => abs(signed(t))) / sum(sizes),
  'kyleLambda(N)': (at) => covariance(at.map(change), at.map(signed)) / variance(at.map(signed)),
  'amihud(N) * 1e6': (at) => 1e6 * mean(at, (t) => abs(log(close[t] / close[t - 1])) / value[t]),
  'rollSpread(close, N) ^ 2': (at) =>
    4 *
    Math.max(
      0,
      -covariance(
        at.map(change),
        at.map((t) => change(t - 1)),
      ),
    ),
};

test.each(Object.keys(BY_HAND))('%s agrees with its definition', (text) => {
  for (const length of [11, 24]) {
    const values = valuesOf(text.replace('N', length), bars);
    for (let bar = 26; bar < 150; bar++) {
      const at = range(bar - length + 1, bar + 1);
      expect(values[bar]).toBeCloseTo(
        BY_HAND[text](
          at,
          at.map((t) => close[t]),
          at.map((t) => volume[t]),
        ),
        8,
      );
    }
  }
});

function onCalendar(text, instants, calendar = CONTEXT.calendar) {
  const closeTime = Float64Array.from(instants, (instant) => Date.parse(instant) * 1000);
  const plan = planFormula({ name: 'x', text, setting: '' }, { ...CONTEXT, role: 'feature', calendar });
  return [...computeFormula(plan, barsOf({ close: closeTime }))];
}

test("the clock is the instrument's, across a change to summer time", () => {
  const instants = ['2024-03-09T14:30Z', '2024-03-10T06:59Z', '2024-03-10T07:00Z', '2024-03-11T13:30Z'];
  expect(onCalendar('hour() * 100 + minute()', instants)).toEqual([930, 159, 300, 930]);
  expect(onCalendar('timeOfDay()', instants)[2]).toBe(1 / 8);
});

test('a bar that closes at midnight belongs to the day that it ends', () => {
  const instants = ['1969-12-26T20:00Z', '2024-03-01T05:00Z', '2024-03-01T05:00:00.001Z'];
  expect(onCalendar('weekday()', instants)).toEqual([5, 4, 5]);
  expect(onCalendar('month() * 100 + dayOfMonth()', instants)).toEqual([1226, 229, 301]);
});

test('a session that runs overnight is counted from its start, in its own zone', () => {
  const calendar = {
    timeZone: 'UTC',
    session: { start: '17:00', end: '16:00', timeZone: 'America/Chicago' },
  };
  const instants = ['2024-01-08T23:05Z', '2024-01-09T22:00Z', '2024-01-09T22:10Z'];
  expect(onCalendar('minutesSinceOpen()', instants, calendar)).toEqual([5, 1380, 1390]);
  expect(onCalendar('minutesToClose()', instants, calendar)).toEqual([1375, 0, -10]);
});
