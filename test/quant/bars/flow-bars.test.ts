import { randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { simulateTrades } from '#quant/simulator/simulate-trades';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import { FLOW_TYPES, plainFlowBars } from '../../support/plain-bars';
import { START, barsOf, firstTicks, ticksOf } from '../../support/ticks';

const repeat = (count, value) => Array(count).fill(value);
const [simulated] = simulateTrades({ rows: 65_000, seed: 5, signal: 1 });
const trades = Object.fromEntries(Object.entries(simulated).map(([name, values]) => [name, [...values]]));

test('the side is the flag, else that of the last change of price, and none before the first', () => {
  const ticks = ticksOf({ price: [5, 5, 6, 6, 7, 6, 6, 6], side: [0, 0, 0, 0, -1, 0, 0, 0] });
  expect([...barsOf(ticks, { type: 'tickImbalance', threshold: 2 }).lastTick]).toEqual([3, 5, 7]);
});

test('a run counts one side whatever the other does, and an imbalance nets them', () => {
  const ticks = ticksOf({ side: [1, -1, 1, -1, 1, 1, 1], size: [4, 4, 4, 4, 4, 4, 4] });
  expect([...barsOf(ticks, { type: 'volumeRun', threshold: 12 }).lastTick]).toEqual([4]);
  expect([...barsOf(ticks, { type: 'volumeImbalance', threshold: 12 }).lastTick]).toEqual([6]);
});

test('value counts the price really traded, by the contract multiplier', () => {
  const ticks = ticksOf({ side: repeat(6, -1), tradedPrice: repeat(6, 10) });
  expect([...barsOf(ticks, { type: 'dollarRun', threshold: 1500 }, { multiplier: 50 }).ticks]).toEqual([
    3, 3,
  ]);
});

test.each(['volumeRun', 'volumeImbalance'])(
  'ten trades of 0.1 still fill a %s bar of 1 after a vast volume',
  (type) => {
    const size = [1e17, ...repeat(9999, 0.1)];
    const { ticks } = barsOf(ticksOf({ size, side: repeat(10_000, 1) }), { type, threshold: 1 });
    expect([...ticks.slice(-500)]).toEqual(repeat(500, 10));
  },
);

test('candles go by their closes, and keep their own highs and lows', () => {
  const candles = ticksOf({
    price: [10, 11, 12, 11],
    open: [9, 10, 11, 12],
    high: [10, 15, 12, 12],
    low: [8, 10, 11, 11],
  });
  const { open, high, low, close } = barsOf(
    candles,
    { type: 'tickImbalance', threshold: 2 },
    { kind: 'candles' },
  );
  expect([...open, ...high, ...low, ...close]).toEqual([9, 15, 8, 12]);
});

describe.each(FLOW_TYPES)('on simulated trades, %s bars', (type) => {
  test.each([20, 200])('come near %i a day, and seldom by a bound', (perDay) => {
    const { closeTime, bounded } = barsOf(trades, { type, perDay });
    const ratio = closeTime.length / ((closeTime.at(-1) - START - DAY) / DAY) / perDay;
    expect(ratio).toBeGreaterThan(1 / 1.5);
    expect(ratio).toBeLessThan(1.5);
    expect(bounded.reduce((sum, one) => sum + one) / bounded.length).toBeLessThan(0.05);
  });

  test('have the threshold that would have given that many on the days before', () => {
    const { closeTime, threshold } = barsOf(trades, { type, perDay: 50 });
    const earlier = firstTicks(
      trades,
      trades.time.findIndex((time) => time >= START + 8 * DAY),
    );
    const found = threshold[closeTime.findIndex((time) => time >= START + 8 * DAY)];
    expect(Math.abs(plainFlowBars(earlier, type, () => found).length / (8 * 50) - 1)).toBeLessThan(0.12);
  });
});

describe('balanced flow, then a burst of buying', () => {
  const A_DAY = 2880;
  const random = randomLcg(3);
  const tapeOf = (balanced) => {
    const side = Array.from({ length: 8 * A_DAY }, (_, tick) =>
      tick >= 4 * A_DAY && tick < 4.25 * A_DAY ? 1 : balanced(tick),
    );
    return ticksOf({ side, time: side.map((_, tick) => START + 30 * SECOND * tick) });
  };
  const countsByDay = ({ closeTime }) =>
    [1, 2, 3, 4, 5, 6, 7].map(
      (day) => closeTime.filter((time) => Math.floor((time - START) / DAY) === day).length,
    );

  test.each(['tickImbalance', 'volumeImbalance'])('neither collapses nor stalls %s bars', (type) => {
    const bars = barsOf(
      tapeOf(() => (random() < 0.5 ? 1 : -1)),
      { type, perDay: 24 },
    );
    const counts = countsByDay(bars);
    expect(counts[3]).toBeGreaterThan(48);
    for (const count of [...counts.slice(0, 3), ...counts.slice(4)])
      expect(Math.abs(Math.log2(count / 24))).toBeLessThan(1.6);
    expect(Math.min(...bars.ticks)).toBeGreaterThan(5);
  });

  test('closes bars at 8 times the mean length while the sides take turns', () => {
    const bars = barsOf(
      tapeOf((tick) => (tick % 2 ? 1 : -1)),
      { type: 'tickImbalance', perDay: 24 },
    );
    expect([...bars.ticks.slice(0, 9)]).toEqual(repeat(9, (8 * A_DAY) / 24));
    expect([...bars.bounded.slice(0, 10)]).toEqual([...repeat(9, 1), 0]);
  });

  test('keeps the published rule within its bounds', () => {
    const { ticks } = barsOf(
      tapeOf(() => (random() < 0.5 ? 1 : -1)),
      { type: 'tickImbalance', perDay: 24, rule: 'ewma' },
    );
    expect(Math.min(...ticks)).toBeGreaterThanOrEqual(A_DAY / 24 / 8);
    expect(Math.max(...ticks)).toBeLessThanOrEqual((8 * A_DAY) / 24);
  });
});

test.each([1000, 0.001])('the threshold follows sizes that change %f times overnight', (factor) => {
  const size = trades.size.map(
    (amount, tick) => amount * (trades.time[tick] >= START + 4 * DAY ? factor : 1),
  );
  const { closeTime } = barsOf({ ...trades, size }, { type: 'volumeRun', perDay: 50, lookback: '1d' });
  const nextDay = closeTime.filter((time) => Math.floor((time - START) / DAY) === 5).length;
  expect(Math.abs(Math.log2(nextDay / 50))).toBeLessThan(1);
});

test('a threshold renewed monthly stands for the month', () => {
  const time = trades.time.slice(0, 9000).map((_, tick) => START + 15 * MINUTE * tick);
  const bars = barsOf(
    { ...firstTicks(trades, 9000), time },
    { type: 'dollarRun', perDay: 5, lookback: '12mo', update: '1mo' },
  );
  const changes = bars.closeTime.filter(
    (_, bar) => bar > 0 && bars.threshold[bar] !== bars.threshold[bar - 1],
  );
  expect([...changes].map((at) => new Date(at / 1000).toISOString().slice(5, 10))).toEqual([
    '02-01',
    '03-01',
    '04-01',
  ]);
});

test('more bars a day than ticks gives about a bar a tick', () => {
  const time = repeat(96, 0).map((_, tick) => START + HOUR * tick);
  const ticks = ticksOf({ time, side: time.map((_, tick) => (tick % 3 ? 1 : -1)), size: repeat(96, 100) });
  const { ticks: lengths, threshold } = barsOf(ticks, { type: 'volumeImbalance', perDay: 500 });
  expect([...lengths]).toEqual(repeat(72, 1));
  expect(threshold[0]).toBeGreaterThan(50);
});
