import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratchArena } from '#quant/kernels/arena';
import { placed, Team } from '#quant/kernels/team';
import { symmetricEigen } from '#quant/preprocess/symmetric-eigen';
import { largestGap } from '../../support/models';
import { normalColumns } from '../../support/preprocess';

const dot = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0);

function expectDecomposed(order, cellAt) {
  const rows = Array.from({ length: order }, (_, i) =>
    Array.from({ length: order }, (_, j) => cellAt(Math.max(i, j), Math.min(i, j))),
  );
  const team = new Team(scratchArena());
  const { values, vector } = symmetricEigen(team, placed(team.arena, Float64Array.from(rows.flat())), order);
  const vectors = values.map((_, rank) => vector(rank));
  expect(values).toEqual([...values].sort((a, b) => b - a));
  vectors.forEach((own, rank) => {
    expect(
      largestGap(
        rows.map((row) => dot(row, own)),
        own.map((entry) => entry * values[rank]),
      ),
    ).toBeLessThan(1e-11);
    expect(
      largestGap(
        vectors.map((other) => dot(own, other)),
        values.map((_, k) => Number(k === rank)),
      ),
    ).toBeLessThan(1e-12);
  });
}

it('gives orthonormal vectors with A v = λ v, for sparse matrices with repeated eigenvalues too', () => {
  const cells = fc.array(fc.constantFrom(0, 0, 0, 1, 1, -2, 1e-9), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 19 }), cells, (order, values) =>
      expectDecomposed(order, (i, j) => values[(i * order + j) % values.length]),
    ),
  );
});

it('decomposes a matrix whose rotations are applied in several batches', () => {
  const columns = normalColumns(190, 190);
  expectDecomposed(190, (i, j) => columns[i][j]);
});
