import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Summer, emptySum, totalOf } from '#quant/bars/running-sum';
import { MINUTE, SECOND } from '#shared/time';
import { plainDailyThresholds, plainThresholdBars, plainTimeBars } from '../../support/plain-bars';
import { barsOf, chunksOf, firstTicks, randomTicks, tapes } from '../../support/ticks';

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
const anySettings = fc.oneof(
  ticksABar.map((ticks) => ({ type: 'time', interval: `${ticks}m` })),
  fc
    .tuple(measures, ticksABar, fc.boolean())
    .map(([type, ticks, carry]) => ({ type, threshold: ticks * MEAN_AMOUNT[type], carry })),
  fc.record({ type: measures, perDay: fc.integer({ min: 1, max: 300 }), carry: fc.boolean() }),
);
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

  test('any cut into chunks gives the same bars to the last bit', () => {
    fc.assert(
      fc.property(tapes, anySettings, sessions, ({ seed, count, cutting }, settings, session) => {
        const ticks = randomTicks(seed, count, MINUTE);
        expect(bitsOf(barsOf(ticks, settings, { ...cutting, session }))).toEqual(
          bitsOf(barsOf(ticks, settings, { session })),
        );
      }),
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

  test('cutting the data short changes no earlier bar', () => {
    fc.assert(
      fc.property(tapes, anySettings, sessions, fc.nat(), ({ seed, count }, settings, session, cut) => {
        const ticks = randomTicks(seed, count, MINUTE);
        const short = barsOf(firstTicks(ticks, 1 + (cut % count)), settings, { session });
        expect(bitsOf(short)).toEqual(bitsOf(barsOf(ticks, settings, { session }), short.close.length));
      }),
    );
  });
});
