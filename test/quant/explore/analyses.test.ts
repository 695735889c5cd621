import { deviation, mean, quantile, range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { summariseColumn } from '#quant/explore/column-summary';
import { heatMapOf, similarityOrder, strongestPairs } from '#quant/explore/heat-map';
import { associationWith } from '#quant/explore/label-association';
import { laggedCorrelation } from '#quant/explore/lagged-correlation';
import { linearDependence } from '#quant/explore/linear-dependence';
import { movesLikePrice } from '#quant/explore/market-series';
import { scaledLine } from '#quant/explore/scaled-line';
import { maximalInformation, ordered } from '#quant/statistics/maximal-information';
import minepy from '../../reference/maximal-information.json';

const normal = randomNormal.source(randomLcg(0.25))();
const noise = (length) => Float64Array.from({ length }, normal);
const movingSum = (values, width) =>
  values.slice(width).map((_, at) => values.subarray(at, at + width).reduce((a, b) => a + b));

test.each(minepy)("the MIC of $name is minepy's", ({ x, y, mic }) => {
  expect(maximalInformation(ordered(Float64Array.from(x)), ordered(Float64Array.from(y)))).toBeCloseTo(
    mic,
    10,
  );
});

test.each([2, 3, 10, 1001])('a summary of %i values passes over the missing ones', (count) => {
  const values = noise(count).map((value) => Math.round(10 * value));
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    expect.closeTo(quantile(values, share), 12),
  );
  expect(summariseColumn(Float64Array.of(NaN, ...values))).toMatchObject({
    ...{ count, min, q1, median, q3, max },
    mean: expect.closeTo(mean(values), 12),
    deviation: expect.closeTo(deviation(values), 12),
  });
});

test('a summary gives no figure that its values cannot', () => {
  expect(summariseColumn(Float64Array.of(NaN))).toMatchObject({
    count: 0,
    mean: null,
    min: null,
    median: null,
  });
  expect(summariseColumn(Float64Array.of(3, 3))).toMatchObject({ deviation: 0, skew: null });
});

test('a column that moves two rows sooner correlates at lag 2', () => {
  const leader = noise(200).map((value) => value + 1e9);
  const follower = leader.map((_, row) => -(leader[row - 2] ?? NaN));
  expect(laggedCorrelation(follower, leader, 2)).toEqual({ correlation: expect.closeTo(-1, 12), count: 198 });
  expect(Math.abs(laggedCorrelation(follower, leader, -2).correlation)).toBeLessThan(0.3);
});

test('a line keeps a spike among many rows, in few points', () => {
  const values = new Float64Array(100_000).fill(50);
  values[54_321] = 75;
  const line = scaledLine(values, 'start');
  expect([line.values[0], line.values[line.rows.indexOf(54_321)], line.rows.length <= 1200]).toEqual([
    100,
    150,
    true,
  ]);
});

test('sizes and trade numbers are not taken for prices', () => {
  const columns = [(z) => 100 + z, (z) => Math.exp(z), (_, row) => 1000 + row].map((of) =>
    noise(100).map(of),
  );
  expect(columns.map(movesLikePrice)).toEqual([true, false, false]);
});

test('a heat map shows the strongest pair of each cell, and similar columns lie together', () => {
  const matrix = Float32Array.of(1, 0.125, -0.75, 0.25, 0.125, 1, 0, 0.5, -0.75, 0, 1, 0, 0.25, 0.5, 0, 1);
  const square = { matrix, count: 4 };
  const { values, pairs } = heatMapOf(square, range(4), { left: 3, top: 0, size: 9, most: 2 });
  expect([values, pairs[1]]).toEqual([[1, -0.75, -0.75, 1], 2]);
  expect(similarityOrder(square)).toEqual([0, 2, 3, 1]);
  expect(strongestPairs(square, 1)).toEqual([{ first: 0, second: 2, correlation: -0.75 }]);
});

test('exact sums are found among many columns, and a near one is not', () => {
  const places = Uint32Array.from(range(500));
  const free = range(40).map(() => noise(500).map((value) => 1e4 + value));
  const made = [
    (row) => free[3][row] - free[35][row],
    (row) => 2 * free[0][row] + 1e-4 * free[1][row] + 7,
    (row) => free[5][row] + (row === 250 ? 1e-4 : 0),
    () => 0.1,
  ].map((of) => Float64Array.from(places, of));
  const columns = [...free, ...made].map((values) => ({ values, places, shift: 0 }));
  const near = (...factors) => factors.map((factor) => expect.closeTo(factor, 8));
  expect(linearDependence(columns, () => {})).toEqual({
    constant: [43],
    relations: [
      { column: 40, columns: [3, 35], factors: near(1, -1), intercept: 0 },
      { column: 41, columns: [0, 1], factors: near(2, 1e-4), intercept: expect.closeTo(7, 5) },
    ],
  });
});

test('slow noise seldom beats luck against overlapping labels, though it often passes the textbook band', () => {
  const studies = range(100).map(() => {
    const label = movingSum(noise(620), 20).map(Math.sign);
    const measured = range(3)
      .map(() => movingSum(noise(630), 30))
      .map(associationWith({ label, isClass: true, micRows: 30, micTurns: 1 }));
    const best = (side, measure) => Math.max(...measured.map((one) => Math.abs(one[side][measure])));
    return {
      beatsLuck: ['correlation', 'information'].some(
        (measure) => best('found', measure) > best('luck', measure),
      ),
      passesBand: best('found', 'correlation') > 1.96 / Math.sqrt(600),
    };
  });
  expect(studies.filter(({ beatsLuck }) => beatsLuck).length).toBeLessThanOrEqual(12);
  expect(studies.filter(({ passesBand }) => passesBand).length).toBeGreaterThan(80);
});
