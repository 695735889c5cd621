import { cumsum, range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { jarqueBeraWithoutEach, STRETCHES } from '#quant/statistics/chance-lead';
import { closestToNormal } from '#quant/statistics/closest-to-normal';
import { jarqueBera } from '#quant/statistics/jarque-bera';
import { momentsOf } from '#quant/statistics/moments';
import { returnShape } from '#quant/statistics/return-shape';

const COUNT = 800;
const TRIALS = 200;
const normal = randomNormal.source(randomLcg(0.5))();

/** Bars whose returns have a volatility that varies by `spread`, which fattens their tails. */
function typeOf(type, spread) {
  const close = cumsum(range(COUNT), () => normal() * Math.exp(spread * normal()));
  const stretches = Array(STRETCHES).fill(COUNT / STRETCHES);
  const shape = returnShape({ close, takesLogs: false, periods: [], stretches });
  return { type, count: COUNT, isMatched: true, ...shape };
}

function shareWithClearLead(spread, otherSpread) {
  const sentences = range(TRIALS).map(() =>
    closestToNormal([typeOf('time', spread), typeOf('tick', otherSpread)]),
  );
  return sentences.filter((sentence) => sentence.includes('closest to normal (')).length / TRIALS;
}

test('leaving a stretch out gives the Jarque-Bera of the rest', () => {
  const stretches = [[1, 2, 9], [], [-4, 0.5], [100, 103, 90, 101]];
  const rest = (omitted) => stretches.filter((stretch) => stretch !== omitted).flat();
  expect(jarqueBeraWithoutEach(stretches)).toEqual(
    stretches.map((stretch) => expect.closeTo(jarqueBera(momentsOf(rest(stretch))).statistic, 9)),
  );
});

test('of two types with the same fat tails, one is seldom given a clear lead', () => {
  expect(shareWithClearLead(0.5, 0.5)).toBeLessThan(0.1);
});

test('a type with much thinner tails is mostly given one', () => {
  expect(shareWithClearLead(0.1, 0.5)).toBeGreaterThan(0.8);
});
