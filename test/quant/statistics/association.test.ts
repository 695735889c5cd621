import { describe, expect, it } from 'vitest';
import { scratchArena } from '#quant/kernels/arena';
import { placed, Team } from '#quant/kernels/team';
import { correlationMatrix } from '#quant/statistics/correlation-matrix';
import { mean } from '#quant/statistics/mean';
import { mutualInformation, quantileBins } from '#quant/statistics/mutual-information';
import { largestGap } from '../../support/models';
import { normalColumns } from '../../support/preprocess';

it.each([
  [17_000, 3],
  [601, 37],
])('the correlations of %i rows by %i columns equal plain sums, with 0 for a constant', (rows, count) => {
  const columns = normalColumns(rows, count).map((values, k, all) =>
    values.map((value, row) => 1000 + k * (value + all[0][row])),
  );
  const centred = columns.map((values) => {
    const centre = mean(values);
    return Array.from(values, (value) => value - centre);
  });
  const dot = (a, b) => a.reduce((sum, value, row) => sum + value * b[row], 0);
  const expected = centred.flatMap((a) =>
    centred.map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0),
  );
  const team = new Team(scratchArena());
  const { matrix } = correlationMatrix(
    team,
    columns.map((values) => placed(team.arena, values)),
  );
  expect(largestGap(matrix, expected)).toBeLessThan(1e-6);
});

describe('mutual information', () => {
  const [x, y] = normalColumns(20_000, 2);
  const between = (a, b) =>
    mutualInformation(quantileBins(a), quantileBins(b), new Float64Array(a.length).fill(1));

  it('is near −ln(1 − ρ²) / 2 for normal columns', () => {
    expect(between(x, y)).toBeLessThan(0.002);
    expect(
      between(
        x,
        x.map((value, row) => 0.6 * value + 0.8 * y[row]),
      ),
    ).toBeCloseTo(-Math.log(0.64) / 2, 1);
  });

  it.each([0.02, 0.98])('of a flag that is set in %f of the rows, with itself, is its entropy', (share) => {
    const flag = x.map((_, row) => Number(row < share * x.length));
    expect(between(flag, flag)).toBeCloseTo(-share * Math.log(share) - (1 - share) * Math.log(1 - share), 3);
  });
});
