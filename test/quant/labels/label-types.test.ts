import { mean, range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { durationMicros } from '#shared/time';
import { EACH_TICK, barSizes, label } from '../../support/labels';
import { firstTicks, randomTicks, tapes, ticksOf } from '../../support/ticks';

const count = (min, max) => fc.integer({ min, max });
const output = fc.constantFrom('number', 'direction');
const near = (value) => expect.closeTo(value, 5);

function tValue(values) {
  const [middle, level] = [(values.length - 1) / 2, mean(values)];
  const spread = sum(values, (_, at) => (at - middle) ** 2);
  const slope = sum(values, (value, at) => (at - middle) * (value - level)) / spread;
  const residual = sum(values, (value, at) => (value - level - slope * (at - middle)) ** 2);
  return slope / Math.sqrt(residual / (values.length - 2) / spread);
}

/** Each type's settings, and its label of one bar by a plain loop. A label whose known time is undefined is not given. */
const TYPES = {
  forwardReturn: {
    settings: {
      horizon: fc.oneof(
        count(1, 20),
        count(1, 900).map((seconds) => `${seconds}s`),
      ),
      unit: fc.constantFrom('return', 'price'),
      threshold: fc.constantFrom(0, 0.000205, 0.205),
      output,
    },
    plain({ horizon, unit, threshold, output }, { close, closeTime, lastTick }, bar, { time, price }) {
      const byBars = typeof horizon === 'number';
      const knownTime = byBars ? closeTime[bar + horizon] : closeTime[bar] + durationMicros(horizon);
      let exit = byBars ? lastTick[bar + horizon] : lastTick[bar];
      while (!byBars && time[exit + 1] <= knownTime) exit++;
      if (exit === lastTick[bar]) return {};
      const move = unit === 'price' ? price[exit] - close[bar] : price[exit] / close[bar] - 1;
      const direction = Math.abs(move) > threshold ? Math.sign(move) : 0;
      return { knownTime, exitTime: time[exit], label: output === 'number' ? move : direction, unchanged: 0 };
    },
  },
  forwardMean: {
    settings: { horizon: count(1, 20) },
    seriesOf: ({ close }) => ({ values: close, lead: 0 }),
    plain: ({ horizon }, { close, closeTime }, bar) => ({
      knownTime: closeTime[bar + horizon],
      label: near(mean(close.slice(bar + 1, bar + horizon + 1)) ?? NaN),
      unchanged: close[bar],
    }),
  },
  extrema: {
    settings: { window: count(1, 6) },
    plain({ window }, { close, closeTime }, bar) {
      if (bar < window) return {};
      const others = [...close.slice(bar - window, bar), ...close.slice(bar + 1, bar + window + 1)];
      const label = close[bar] > Math.max(...others) ? 1 : close[bar] < Math.min(...others) ? -1 : 0;
      return { knownTime: closeTime[bar + window], label };
    },
  },
  trendScan: {
    settings: { minWindow: count(5, 8), maxWindow: count(8, 20), output },
    plain({ minWindow, maxWindow, output }, { close, closeTime }, bar) {
      const fits = range(minWindow, maxWindow + 1).map((window) =>
        tValue(close.slice(bar, bar + window + 1)),
      );
      const best = fits.reduce((one, other) => (Math.abs(other) > Math.abs(one) ? other : one));
      return {
        knownTime: closeTime[bar + maxWindow],
        exitBar: bar + minWindow + fits.indexOf(best),
        statistic: near(best),
        label: output === 'number' ? near(best) : Math.sign(best),
      };
    },
  },
  formula: {
    settings: { formula: fc.constant('lead(close, 3)') },
    seriesOf: ({ close }) => ({ values: close.map((_, bar) => (bar % 7 ? close[bar + 3] : NaN)), lead: 3 }),
    plain: (_settings, { close, closeTime }, bar) =>
      bar % 7 ? { knownTime: closeTime[bar + 3], exitBar: bar + 3, label: close[bar + 3] } : {},
  },
};

describe.each(Object.entries(TYPES))('%s', (type, { settings, seriesOf, plain }) => {
  const chosen = fc.record({ ...settings, type: fc.constant(type) });

  test('equals a plain loop', () => {
    let labelled = 0;
    fc.assert(
      fc.property(tapes, barSizes, chosen, ({ seed, count, cutting }, size, settings) => {
        const ticks = randomTicks(seed, count);
        const { bars, rows, leftOut } = label(ticks, size, settings, { cutting, seriesOf });
        const expected = [...bars.close.keys()].map((bar) => ({ bar, ...plain(settings, bars, bar, ticks) }));
        expect(rows).toMatchObject(expected.filter(({ knownTime }) => knownTime <= ticks.time.at(-1)));
        expect(sum(Object.values(leftOut))).toBe(bars.close.length - rows.length);
        labelled += rows.length;
      }),
      { numRuns: 40 },
    );
    expect(labelled).toBeGreaterThan(200);
  });

  test('keeps every label that it still gives when the data is cut short', () => {
    fc.assert(
      fc.property(tapes, barSizes, chosen, fc.nat(), ({ seed, count }, size, settings, cut) => {
        const ticks = randomTicks(seed, count);
        const short = firstTicks(ticks, 1 + (cut % count));
        const { rows } = label(short, size, settings, { completeUntil: short.time.at(-1) - 1, seriesOf });
        expect(rows).toEqual(label(ticks, size, settings, { seriesOf }).rows.slice(0, rows.length));
      }),
      { numRuns: 25 },
    );
  });
});

test('a trend whose best window is 5 of 20 scanned is known 20 bars on', () => {
  const price = range(21).map((bar) => (bar <= 5 ? 100 + bar : 100 + 5 * (bar % 2)));
  const { rows, bars } = label(ticksOf({ price }), EACH_TICK, {
    type: 'trendScan',
    minWindow: 3,
    maxWindow: 20,
  });
  expect(rows).toMatchObject([{ label: 1, exitBar: 5, knownTime: bars.closeTime[20] }]);
  expect(Number.isFinite(rows[0].statistic)).toBe(true);
});

test.each([{ type: 'trendScan' }, { type: 'extrema' }, { type: 'forwardReturn', output: 'direction' }])(
  'a flat path is 0 for %j',
  (settings) => {
    const { rows } = label(ticksOf({ price: Array(30).fill(0.1) }), EACH_TICK, settings);
    expect(new Set(rows.map((row) => row.label))).toEqual(new Set([0]));
  },
);

test('with no change, a level stays as it is and a return is 0', () => {
  const ticks = randomTicks(1, 500);
  const last = (valuesOf) =>
    label(
      ticks,
      EACH_TICK,
      { type: 'formula', task: 'regression' },
      {
        seriesOf: ({ close }) => ({
          values: close.map((price, bar) => valuesOf(price, close[bar + 2])),
          lead: 2,
        }),
      },
    ).rows.at(-1);
  const level = last((_now, later) => later);
  expect(level.unchanged).toBe(level.entryPrice);
  expect(last((now, later) => later / now - 1).unchanged).toBe(0);
});
