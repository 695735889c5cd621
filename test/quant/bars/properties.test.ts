import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Summer, emptySum, totalOf } from '#quant/bars/running-sum';
import { barsSchema } from '#shared/schema/bars';
import { MINUTE, SECOND } from '#shared/time';
import {
  FLOW_TYPES,
  plainDailyThresholds,
  plainFlowBars,
  plainThresholdBars,
  plainTimeBars,
} from '../../support/plain-bars';
import { barsOf, chunksOf, firstTicks, randomTicks, tapes, withSides } from '../../support/ticks';

const EXACT = ['openTime', 'closeTime', 'open', 'high', 'low', 'close', 'ticks', 'lastTick'];
const MEAN_AMOUNT = { tick: 1, volume: 3, dollar: 3000 };

function expectSameBars(bars, plain) {
  for (const name of EXACT) expect([...bars[name]].join(), name).toBe(plain.map((bar) => bar[name]).join());
  for (const name of ['volume', 'value']) {
    expect(
      plain.filter((bar, row) => !(Math.abs(bars[name][row] - bar[name]) <= 1e-12 * bar[name])),
      name,
    ).toEqual([]);
  }
}

function bitsOf(bars, count) {
  return Object.values(bars).map((values) => values.subarray(0, count).join());
}

const measures = fc.constantFrom('tick', 'volume', 'dollar');
const ticksABar = fc.oneof(
  fc.integer({ min: 1, max: 40 }),
  fc.integer({ min: 40, max: 5000 }),
  fc.constantFrom(16, 256, 512),
);
const flowTypes = fc.constantFrom(...FLOW_TYPES);
const flowThreshold = (type, ticks) =>
  MEAN_AMOUNT[type.replace(/Imbalance|Run/, '')] * (type.endsWith('Run') ? ticks / 2 : Math.sqrt(ticks));
const offsets = fc.constantFrom(0, 0, 0.25, 0.6);
const perDays = fc.integer({ min: 1, max: 300 });

function settingsOf(type) {
  if (type === 'source') return fc.constant({ type });
  const isFlow = FLOW_TYPES.includes(type);
  const fixed = ticksABar.map((ticks) =>
    type === 'time'
      ? { interval: `${ticks}m` }
      : { threshold: isFlow ? flowThreshold(type, ticks) : ticks * MEAN_AMOUNT[type] },
  );
  const own = isFlow
    ? { rule: fc.constantFrom('constant', 'ewma') }
    : type === 'time'
      ? {}
      : { carry: fc.boolean() };
  return fc
    .tuple(fc.oneof(fixed, fc.record({ perDay: perDays })), fc.record({ ...own, offset: offsets }))
    .map(([size, rest]) => ({ type, ...size, ...rest }));
}

const EVERY_TYPE = barsSchema.options.map(({ shape }) => shape.type.value);
const RUNS_A_TYPE = { numRuns: 16 };
const sessions = fc.constantFrom(null, { start: '17:00', end: '16:00', timeZone: 'America/Chicago' });

describe('across the edges of blocks, segments and chunks', () => {
  test('time bars equal a plain loop', () => {
    fc.assert(
      fc.property(tapes, ticksABar, ({ seed, count, cutting }, seconds) => {
        const ticks = randomTicks(seed, count);
        expectSameBars(
          barsOf(ticks, { type: 'time', interval: `${seconds}s` }, cutting),
          plainTimeBars(ticks, seconds * SECOND),
        );
      }),
    );
  });

  test('tick, volume and dollar bars equal a plain loop, with and without carry', () => {
    fc.assert(
      fc.property(
        tapes,
        measures,
        ticksABar,
        fc.boolean(),
        ({ seed, count, cutting }, type, length, carry) => {
          const ticks = randomTicks(seed, count);
          const threshold = length * MEAN_AMOUNT[type];
          expectSameBars(
            barsOf(ticks, { type, threshold, carry }, cutting),
            plainThresholdBars(ticks, type, () => threshold, carry),
          );
        },
      ),
      { numRuns: 200 },
    );
  });

  test('bars sized by the day equal a plain loop', () => {
    fc.assert(
      fc.property(
        tapes,
        measures,
        fc.integer({ min: 1, max: 300 }),
        fc.integer({ min: 1, max: 5 }),
        (tape, type, perDay, days) => {
          const ticks = randomTicks(tape.seed, tape.count, MINUTE);
          const plain = plainThresholdBars(ticks, type, plainDailyThresholds(ticks, type, perDay, days));
          expectSameBars(barsOf(ticks, { type, perDay, lookback: `${days}d` }, tape.cutting), plain);
        },
      ),
    );
  });

  test('imbalance and run bars equal a plain loop, by flags and by the tick rule, within any bounds', () => {
    const bounds = fc.record(
      { minTicks: fc.integer({ min: 1, max: 20 }), maxTicks: fc.integer({ min: 20, max: 5000 }) },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(
        tapes,
        flowTypes,
        ticksABar,
        bounds,
        fc.boolean(),
        (tape, type, length, lengths, isFlagged) => {
          const unflagged = randomTicks(tape.seed, tape.count);
          const ticks = isFlagged ? withSides(unflagged, tape.seed + 1) : unflagged;
          const threshold = flowThreshold(type, length);
          const bars = barsOf(ticks, { type, threshold, ...lengths }, tape.cutting);
          const plain = plainFlowBars(ticks, type, () => threshold, lengths);
          expectSameBars(bars, plain);
          expect(bars.bounded.join()).toBe(plain.map(({ bounded }) => bounded).join());
        },
      ),
    );
  });

  test.each(FLOW_TYPES)('%s bars by the published rule equal its formula', (type) => {
    const ewma = (bars, of) => bars.map(of).reduce((mean, value) => mean + (value - mean) / 3);
    const first = flowThreshold(type, 50);
    function published(bars) {
      if (bars.length === 0) return first;
      const [buying, selling] = ['bought', 'sold'].map((side) => ewma(bars, (bar) => bar[side] / bar.ticks));
      return (
        ewma(bars, ({ ticks }) => ticks) *
        (type.endsWith('Run') ? Math.max(buying, selling) : Math.abs(buying - selling))
      );
    }
    const ticks = withSides(randomTicks(7, 5000), 8);
    const lengths = { minTicks: 11, maxTicks: 200 };
    const bars = barsOf(
      ticks,
      { type, threshold: first, rule: 'ewma', span: 5, ...lengths },
      { segmentTicks: 768 },
    );
    const plain = plainFlowBars(ticks, type, published, lengths);
    expect(plain.length).toBeGreaterThan(20);
    expectSameBars(bars, plain);
    plain.forEach(({ threshold }, bar) => expect(bars.threshold[bar]).toBeCloseTo(threshold, 5));
  });

  test.each(EVERY_TYPE)('any cut into chunks gives the same %s bars to the last bit', (type) => {
    fc.assert(
      fc.property(tapes, settingsOf(type), sessions, ({ seed, count, cutting }, settings, session) => {
        const ticks = randomTicks(seed, count, MINUTE);
        expect(bitsOf(barsOf(ticks, settings, { ...cutting, session }))).toEqual(
          bitsOf(barsOf(ticks, settings, { session })),
        );
      }),
      RUNS_A_TYPE,
    );
  });

  test('any cut into chunks gives the very same sum towards a threshold', () => {
    const sumOf = (ticks, measure, cutting) => {
      const sum = emptySum();
      for (const chunk of chunksOf(ticks, cutting))
        new Summer(chunk, measure).addUpTo(sum, chunk.from, chunk.to, Infinity);
      return totalOf(sum);
    };
    fc.assert(
      fc.property(tapes, measures, ({ seed, count, cutting }, measure) => {
        const ticks = randomTicks(seed, count);
        expect(sumOf(ticks, measure, cutting)).toBe(sumOf(ticks, measure));
      }),
    );
  });

  test.each(EVERY_TYPE)('cutting the data short changes no earlier %s bar', (type) => {
    fc.assert(
      fc.property(tapes, settingsOf(type), sessions, fc.nat(), ({ seed, count }, settings, session, cut) => {
        const ticks = randomTicks(seed, count, MINUTE);
        const short = barsOf(firstTicks(ticks, 1 + (cut % count)), settings, { session });
        expect(bitsOf(short)).toEqual(bitsOf(barsOf(ticks, settings, { session }), short.close.length));
      }),
      RUNS_A_TYPE,
    );
  });
});
