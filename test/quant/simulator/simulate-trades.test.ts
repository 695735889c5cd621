import { mean, median, rollup } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { simulateTrades } from '#quant/simulator/simulate-trades';
import { DAY, HOUR } from '#shared/time';

function simulate(settings) {
  const batches = [...simulateTrades({ rows: 400_000, seed: 1, signal: 1, ...settings })];
  return Object.fromEntries(
    ['time', 'price', 'size'].map((name) => [name, batches.flatMap((batch) => [...batch[name]])]),
  );
}

function returnsOver(ticks, price) {
  const closes = price.filter((_, tick) => tick % ticks === 0);
  return closes.slice(1).map((close, bar) => Math.log(close / closes[bar]));
}

function serialCorrelation(values) {
  const centre = mean(values);
  return (
    mean(values.slice(1), (value, place) => (value - centre) * (values[place] - centre)) /
    mean(values, (value) => (value - centre) ** 2)
  );
}

describe('simulated trades', () => {
  const { time, price, size } = simulate();

  test('are the same for a seed, and differ for the next', () => {
    expect(simulate({ rows: 100 }).price).toEqual(price.slice(0, 100));
    expect(simulate({ rows: 100, seed: 2 }).price).not.toEqual(price.slice(0, 100));
  });

  test('are in time order, and about a quarter repeat a time', () => {
    const waits = time.slice(1).map((instant, tick) => instant - time[tick]);
    expect(waits.every((wait) => wait >= 0)).toBe(true);
    expect(mean(waits, (wait) => Number(wait === 0))).toBeCloseTo(0.25, 1);
  });

  test('have clustered volatility, a daily rhythm and heavy-tailed sizes', () => {
    expect(serialCorrelation(returnsOver(20, price).map(Math.abs))).toBeGreaterThan(0.05);
    const byHour = rollup(
      time,
      (ticks) => ticks.length,
      (instant) => Math.floor((instant % DAY) / HOUR),
    );
    expect(byHour.get(15)).toBeGreaterThan(2 * byHour.get(3));
    const huge = 100 * median(size);
    expect(size.filter((amount) => amount > huge).length).toBeGreaterThan(100);
  });

  test('trend only with a signal', () => {
    const noise = 1 / Math.sqrt(price.length / 200);
    expect(serialCorrelation(returnsOver(200, price))).toBeGreaterThan(3 * noise);
    expect(Math.abs(serialCorrelation(returnsOver(200, simulate({ signal: 0 }).price)))).toBeLessThan(
      3 * noise,
    );
  });
});
