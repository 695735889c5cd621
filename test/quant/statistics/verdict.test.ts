import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { evaluate } from '#quant/statistics/evaluate';
import { degreesOfFreedom, meanInterval } from '#quant/statistics/overlap-interval';
import { heldOut } from './held-out';

const SEEDS = 400;
const LEAD_IN = 200;

/**
 * A walk with clustered volatility, labelled at every step by its move over the horizon. `cue` is a persistent
 * series that moves the price by `signal` deviations a step; `trend` is the recent move.
 */
function market(normal, { rows, horizon, signal = 0 }) {
  const steps = [];
  let [price, average, cue, logVolatility] = [0, 0, normal(), 0];
  for (let step = 0; step < LEAD_IN + rows + horizon; step++) {
    price += Math.exp(logVolatility) * (normal() + signal * cue);
    average += (price - average) / 50;
    cue = 0.98 * cue + 0.2 * normal();
    logVolatility = 0.98 * logVolatility + 0.1 * normal();
    steps.push({ price, cue, trend: (price - average) / 6, volatility: Math.exp(logVolatility) });
  }
  return steps.slice(LEAD_IN, -horizon).map((step, row) => ({
    ...step,
    level: (step.price - steps[LEAD_IN].price) / Math.sqrt(rows),
    move: steps[LEAD_IN + row + horizon].price - step.price,
  }));
}

/** Evaluations of a model that leans by `leanOf` and knows the volatility, on labels that time out on a small move. */
function evaluations(settings, leanOf, seeds = SEEDS) {
  const normal = randomNormal.source(randomLcg(0.5))();
  const barrier = 0.67 * Math.sqrt(settings.horizon);
  return Array.from({ length: seeds }, () => {
    const rows = market(normal, settings);
    const probabilities = rows.flatMap((row) => {
      const timeout = Math.tanh(0.55 / row.volatility);
      const up = 1 / (1 + Math.exp(-leanOf(row)));
      return [(1 - timeout) * (1 - up), timeout, (1 - timeout) * up];
    });
    return evaluate({
      ...heldOut(rows.length, settings.horizon),
      classes: [-1, 0, 1],
      baseline: Float64Array.from(rows.flatMap(() => [0.25, 0.5, 0.25])),
      truth: Float64Array.from(rows, ({ move }) => 1 + Math.sign(move) * (Math.abs(move) > barrier)),
      outputs: Float64Array.from(probabilities),
      move: Float64Array.from(rows, ({ move }) => move),
    });
  });
}

const shareOf = (results, holds) => results.filter(holds).length / results.length;
const hasEdge = ({ verdict }) => verdict === 'edge';

const LEANS = {
  'an unrelated persistent series': ({ cue }) => 0.3 * cue,
  'the trend': ({ trend }) => 0.3 * trend,
  'a return to the mean': ({ trend }) => -0.3 * trend,
  'a return to the first price': ({ level }) => -0.3 * level,
};
const SIZES = [
  { rows: 30, horizon: 1 },
  { rows: 40, horizon: 5 },
  { rows: 48, horizon: 10 },
  { rows: 300, horizon: 20 },
  { rows: 1000, horizon: 50 },
];

test.each(SIZES.flatMap((size) => Object.keys(LEANS).map((lean) => ({ ...size, lean }))))(
  'on $rows rows of a random walk, with labels $horizon long, betting on $lean claims an edge in at most 1 seed of 20',
  (settings) => {
    expect(shareOf(evaluations(settings, LEANS[settings.lean]), hasEdge)).toBeLessThanOrEqual(0.05);
  },
);

test('foreseeing timeouts beats the baseline, and is no edge', () => {
  const results = evaluations({ rows: 5000, horizon: 10 }, ({ cue }) => 0.05 * cue, 60);
  expect(shareOf(results, ({ reason }) => reason.includes('only be predicting volatility'))).toBeGreaterThan(
    0.9,
  );
});

test('a drift of a tenth of a deviation a step is found', () => {
  const results = evaluations({ rows: 5000, horizon: 10, signal: 0.1 }, ({ cue }) => 0.6 * cue, 60);
  expect(shareOf(results, hasEdge)).toBeGreaterThan(0.9);
});

test.each(SIZES)(
  'the interval of $rows moves, each $horizon long, covers their true mean about 95 times in 100',
  ({ rows, horizon }) => {
    const normal = randomNormal.source(randomLcg(0.25))();
    const time = Float64Array.from({ length: rows }, (_, row) => row);
    const freedom = degreesOfFreedom({ time, knownTime: time.map((instant) => instant + horizon) });
    const intervals = Array.from({ length: 2000 }, () => {
      let price = 0;
      const prices = Float64Array.from({ length: rows + horizon }, () => (price += normal()));
      return meanInterval(
        time.map((row) => prices[row + horizon] - prices[row]),
        freedom,
      );
    });
    const covered = shareOf(intervals, ({ low, high }) => low < 0 && high > 0);
    expect(covered).toBeGreaterThan(0.93);
    expect(covered).toBeLessThan(0.97);
  },
);

test.each([
  ['a coin', 'no edge', () => 0.5],
  ['a model that knows the class', 'edge', (truth) => 0.2 + 0.6 * truth],
])('against class shares that luck has skewed, %s has %s', (_, verdict, chanceOf) => {
  const uniform = randomLcg(0.5);
  const truth = Array.from({ length: 1000 }, () => Number(uniform() < 0.5));
  const { gains, ...judged } = evaluate({
    ...heldOut(truth.length, 1),
    classes: [0, 1],
    truth: Float64Array.from(truth),
    outputs: Float64Array.from(truth.flatMap((own) => [1 - chanceOf(own), chanceOf(own)])),
    baseline: Float64Array.from(truth.flatMap(() => [0.25, 0.75])),
    move: null,
  });
  expect(gains.logLoss.low).toBeGreaterThan(0);
  expect(judged.verdict).toBe(verdict);
});
