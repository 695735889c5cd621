import type { Arena } from '../../kernels/arena';
import {
  layOutRows,
  PANEL_ROWS,
  packedRange,
  rowStart,
  sealRows,
  type PackedRows,
} from '../../kernels/matrix';
import { placed, type Team, type TeamLoop } from '../../kernels/team';
import type { FeatureColumns } from '../../models/learner';
import { rowRange } from '../../row-numbers';
import { bounded, type Scaling } from '../scaling';

export const BLOCK_ROWS = 128;

/** Rows as a gate measures them: centred, and on a common scale. All of it lies in the team's arena. */
export interface Space extends Scaling {
  features: FeatureColumns;
}

export const blockOf = (rows: Uint32Array, block: number): Uint32Array =>
  rows.subarray(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS);

/** Fills `target` with the given rows. */
export function packSpace(
  arena: Arena,
  { features, centres, scales }: Space,
  rows: Uint32Array,
  target: PackedRows,
): void {
  const { cells, depth } = target;
  for (let column = 0; column < depth; column++) {
    const values = features[column];
    const centre = centres[column];
    const scale = scales[column];
    for (let place = 0; place < rows.length; place++) {
      cells[rowStart(place, depth) + PANEL_ROWS * column] = bounded((values[rows[place]] - centre) * scale);
    }
  }
  sealRows(arena, target);
}

const packBlocks: TeamLoop<{ space: Space; rows: Uint32Array; target: PackedRows }> = {
  name: 'packBlocks',
  run: ({ space, rows, target }, block, scratch) =>
    packSpace(scratch, space, blockOf(rows, block), packedRange(target, block * BLOCK_ROWS, BLOCK_ROWS)),
};

export const spaceLoops = [packBlocks];

/** The result lies in the team's arena. */
export function packed(team: Team, space: Space, rows: Uint32Array): PackedRows {
  const target = layOutRows(team.arena, rows.length, space.features.length);
  team.spread(
    packBlocks,
    { space, rows: placed(team.arena, rows), target },
    Math.ceil(rows.length / BLOCK_ROWS),
  );
  return target;
}

/** Copies a row, with its length. */
export function copyRow(source: PackedRows, from: number, target: PackedRows, to: number): void {
  const start = rowStart(from, source.depth);
  const shift = rowStart(to, source.depth) - start;
  for (let at = start; at <= start + PANEL_ROWS * source.depth; at += PANEL_ROWS)
    target.cells[at + shift] = source.cells[at];
}

/** The given rows, laid out anew in the arena. */
export function gathered(arena: Arena, source: PackedRows, rows: ArrayLike<number>): PackedRows {
  const target = layOutRows(arena, rows.length, source.depth);
  for (let place = 0; place < rows.length; place++) copyRow(source, rows[place], target, place);
  sealRows(arena, target);
  return target;
}

export function rowsOutside(left: Uint32Array, count: number): Uint32Array {
  const isLeft = new Uint8Array(count);
  for (const row of left) isLeft[row] = 1;
  return rowRange(0, count).filter((row) => !isLeft[row]);
}
