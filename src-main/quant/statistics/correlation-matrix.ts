import {
  layOutRows,
  packedBytes,
  paddedRows,
  PANEL_ROWS,
  products,
  packedRange,
  rowStart,
  sealRows,
  type PackedRows,
} from '../kernels/matrix';
import type { Team, TeamLoop } from '../kernels/team';
import { meanAndDeviation } from './mean-and-deviation';

/** Sums are float32 over this many rows, and float64 beyond. */
const BLOCK_ROWS = 512;
const BLOCKS_AT_ONCE = 32;
const STRIP_COLUMNS = 32;

export interface Correlations {
  means: Float64Array;
  deviations: Float64Array;
  /** Columns × columns, good to about 1e-6. A constant column has 0 throughout. */
  matrix: Float64Array;
}

interface Pass extends Correlations {
  columns: Float32Array[];
  firstRow: number;
  /** Of standardised values, with the table's columns as their rows. */
  blocks: PackedRows[];
}

const measure: TeamLoop<Correlations & { columns: Float32Array[] }> = {
  name: 'measureColumns',
  run({ columns, means, deviations }, column) {
    ({ mean: means[column], deviation: deviations[column] } = meanAndDeviation(columns[column]));
  },
};

const pack: TeamLoop<Pass> = {
  name: 'packColumns',
  run({ columns, means, deviations, firstRow, blocks }, block, scratch) {
    const { cells, depth } = blocks[block];
    const first = firstRow + block * BLOCK_ROWS;
    columns.forEach((values, column) => {
      const mean = means[column];
      const scale = deviations[column] > 0 ? 1 / deviations[column] : 0;
      for (let row = first, at = rowStart(column, depth); row < first + depth; row++, at += PANEL_ROWS) {
        cells[at] = (values[row] - mean) * scale;
      }
    });
    sealRows(scratch, blocks[block]);
  },
};

const multiply: TeamLoop<Pass> = {
  name: 'multiplyColumns',
  scratchBytes: ({ columns }) => packedBytes(columns.length, STRIP_COLUMNS),
  run({ columns: { length: count }, blocks, matrix }, item, scratch) {
    // The widest strips go first, so that the threads finish together.
    const first = (Math.ceil(count / STRIP_COLUMNS) - 1 - item) * STRIP_COLUMNS;
    const end = Math.min(first + STRIP_COLUMNS, count);
    const width = paddedRows(end);
    const tile = scratch.array(Float32Array, STRIP_COLUMNS * width);
    for (const block of blocks) {
      products(scratch, packedRange(block, first, STRIP_COLUMNS), packedRange(block, 0, end), tile);
      for (let i = first; i < end; i++) {
        for (let j = 0; j <= i; j++) matrix[i * count + j] += tile[(i - first) * width + j];
      }
    }
  },
};

export const correlationLoops = [measure, pack, multiply];

/** Pearson's correlation of each pair of columns. The columns lie in the team's arena, and so does the result. */
export function correlationMatrix(team: Team, columns: Float32Array[]): Correlations {
  const { arena } = team;
  const count = columns.length;
  const rows = columns[0].length;
  const matrix = arena.array(Float64Array, count * count).fill(0);
  const result = {
    means: arena.array(Float64Array, count),
    deviations: arena.array(Float64Array, count),
    matrix,
  };
  team.spread(measure, { ...result, columns }, count);
  for (let firstRow = 0; firstRow < rows; firstRow += BLOCK_ROWS * BLOCKS_AT_ONCE) {
    team.borrowing(() => {
      const blocks: PackedRows[] = [];
      for (let row = firstRow; row < rows && blocks.length < BLOCKS_AT_ONCE; row += BLOCK_ROWS) {
        blocks.push(layOutRows(arena, count, Math.min(BLOCK_ROWS, rows - row)));
      }
      const pass = { ...result, columns, firstRow, blocks };
      team.spread(pack, pass, blocks.length);
      team.spread(multiply, pass, Math.ceil(count / STRIP_COLUMNS));
    });
  }
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < i; j++) {
      matrix[i * count + j] = matrix[j * count + i] = Math.max(-1, Math.min(1, matrix[i * count + j] / rows));
    }
    matrix[i * count + i] = Number(result.deviations[i] > 0);
  }
  return result;
}
