import { cumsum, range, sum } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { fittingPeriod, periodsOf } from '#quant/calendar/periods';
import { returnShape } from '#quant/statistics/return-shape';
import { DAY } from '#shared/time';
import { at } from '../../support/ticks';

const datesFrom = (first, count) => range(count).map((day) => at(first) / DAY + day);

test("normal returns have the normal's density and quantiles", () => {
  const normal = randomNormal.source(randomLcg(0.5))(0, 0.001);
  const close = cumsum(range(50_000).map(() => normal())).map(Math.exp);
  const { density, quantiles, largest } = returnShape({ close, takesLogs: true, periods: [], stretches: [] });
  expect(sum(density.y) * (density.x[1] - density.x[0])).toBeCloseTo(1, 3);
  expect(density.y[density.x.indexOf(0)]).toBeCloseTo(0.399, 1);
  for (const [point, x] of quantiles.x.entries())
    if (Math.abs(x) < 2.5) expect(quantiles.y[point]).toBeCloseTo(x, 1);
  expect(Math.max(...quantiles.y.map(Math.abs))).toBe(largest);
});

test('a return counts in the period that it ends in, and a short period by its days', () => {
  const close = cumsum([0, 1, -1, 3, -3]);
  const periods = [
    { bars: 3, days: 3 },
    { bars: 2, days: 2 },
  ];
  // The variances are 2 and 18.
  expect(returnShape({ close, takesLogs: false, periods, stretches: [] })).toMatchObject({
    varianceVariation: expect.closeTo(Math.sqrt(128) / 10, 12),
    countVariation: 0,
  });
});

test('stability is measured across the longest period that the dates hold several of', () => {
  const periods = [2, 3, 30, 200].map((count) => fittingPeriod(datesFrom('2024-01-01', count)));
  expect(periods).toEqual([null, 'day', 'week', 'month']);
  const fromFriday = datesFrom('2024-05-31', 4);
  expect(periodsOf(fromFriday, 'week').flat()).toEqual([0, 2, 2, 4]);
  expect(periodsOf(fromFriday, 'month').flat()).toEqual([0, 1, 1, 4]);
});
