import { describe, expect, it } from 'vitest';
import { scratchArena } from '#quant/kernels/arena';
import { layOutRows, packRows, paddedRows, products, squaredDistances } from '#quant/kernels/matrix';
import { normalColumns } from '../../support/preprocess';

function pairs(multiply, left, right) {
  const arena = scratchArena();
  const [packedLeft, packedRight] = [left, right].map((columns) => {
    const packed = layOutRows(arena, columns[0].length, columns.length);
    packed.cells.fill(NaN);
    packRows(arena, columns, 0, packed);
    return packed;
  });
  const width = paddedRows(packedRight.rows);
  const target = arena.array(Float32Array, paddedRows(packedLeft.rows) * width);
  multiply(arena, packedLeft, packedRight, target);
  return Array.from(left[0], (_, i) => [...target.subarray(i * width, i * width + packedRight.rows)]);
}

describe.each([
  ['products', products, (a, b) => a * b],
  ['squaredDistances', squaredDistances, (a, b) => (a - b) ** 2],
])('%s', (_, multiply, term) => {
  it.each([1, 16, 17, 70])('equal plain sums over %i columns', (depth) => {
    const [left, right] = [normalColumns(13, depth, 1), normalColumns(21, depth, 2)];
    pairs(multiply, left, right).forEach((line, i) =>
      line.forEach((value, j) =>
        expect(value).toBeCloseTo(
          left.reduce((sum, column, k) => sum + term(column[i], right[k][j]), 0),
          3,
        ),
      ),
    );
  });

  it.each([3, 40])('give a row of %i columns the same bits alone as in a batch', (depth) => {
    const [left, right] = [normalColumns(13, depth, 1), normalColumns(21, depth, 2)];
    const alone = left.map((column) => column.subarray(6, 7));
    expect(pairs(multiply, alone, right)[0]).toEqual(pairs(multiply, left, right)[6]);
  });
});

it('puts equal rows at a distance of exactly 0', () => {
  const rows = normalColumns(9, 50);
  expect(pairs(squaredDistances, rows, rows).map((line, row) => line[row])).toEqual(Array(9).fill(0));
});
