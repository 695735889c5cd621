import { quantile } from 'd3-array';
import {
  layOutRows,
  matrixKernel,
  packedBytes,
  paddedRows,
  packedRange,
  squaredDistances,
  type PackedRows,
} from '../../kernels/matrix';
import { placed, type Team, type TeamLoop } from '../../kernels/team';
import { evenSample, rowRange } from '../../row-numbers';
import { BLOCK_ROWS, blockOf, copyRow, packSpace, type Space } from './space';

const CHUNK_ROWS = 256;
const CALIBRATION_ROWS = 2048;
const ACCEPTED_SHARE = 0.99;
/** Rows within this share of the training rows of each other may be alike only because their windows overlap. */
const CLOSE_IN_TIME = 0.05;

export interface Search {
  space: Space;
  rows: Uint32Array;
  reference: PackedRows;
  /** Which neighbour is wanted: 1 for the nearest. */
  rank: number;
  /** A row's search ends once that neighbour is known to be within this squared distance. */
  enough: number;
  /** Where `reference` is every row of the space: a row ignores itself, and this many on each side. */
  gap?: number;
}

/** For each row. Both are exact unless the squared distance is within `enough`. */
export interface Neighbours {
  squaredDistances: Float32Array;
  nearest: Uint32Array;
}

/** Puts a value among sorted ones, in place of the largest, and gives its place. */
function insert(sorted: Float32Array, value: number): number {
  let at = sorted.length - 1;
  for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
  return at;
}

const searchBlock: TeamLoop<Search & { found: Neighbours }> = {
  name: 'searchBlock',
  scratchBytes: ({ reference }) => packedBytes(BLOCK_ROWS, reference.depth) + 4 * BLOCK_ROWS * CHUNK_ROWS,
  run({ space, rows, reference, rank, enough, gap, found }, block, scratch) {
    const { firstBelow } = matrixKernel(scratch);
    const own = blockOf(rows, block);
    const queries = layOutRows(scratch, own.length, reference.depth);
    const tile = scratch.array(Float32Array, BLOCK_ROWS * CHUNK_ROWS);
    const address = tile.byteOffset;
    packSpace(scratch, space, own, queries);
    const open = Array.from(own, (row, place) => ({
      row,
      place: block * BLOCK_ROWS + place,
      best: new Float32Array(rank).fill(Infinity),
    }));
    const chunks = Math.ceil(reference.rows / CHUNK_ROWS);
    // A training row's likeliest neighbours are those just past its gap.
    const start = gap === undefined ? 0 : Math.floor((own[0] + gap) / CHUNK_ROWS);
    for (let step = 0; step < chunks && open.length > 0; step++) {
      const first = ((start + step) % chunks) * CHUNK_ROWS;
      const chunk = packedRange(reference, first, CHUNK_ROWS);
      const width = paddedRows(chunk.rows);
      squaredDistances(scratch, { ...queries, rows: open.length }, chunk, tile);
      for (let slot = open.length - 1; slot >= 0; slot--) {
        const { row, place, best } = open[slot];
        const line = slot * width;
        for (
          let at = 0;
          (at = firstBelow(address + 4 * line, at, chunk.rows, best[rank - 1])) < chunk.rows;
          at++
        ) {
          if (gap !== undefined && Math.abs(first + at - row) <= gap)
            at = Math.min(row + gap - first, chunk.rows);
          else if (insert(best, tile[line + at]) === 0) found.nearest[place] = first + at;
        }
        if ((found.squaredDistances[place] = best[rank - 1]) > enough) continue;
        copyRow(queries, open.length - 1, queries, slot);
        open[slot] = open[open.length - 1];
        open.pop();
      }
    }
  },
};

export const neighbourLoops = [searchBlock];

/** Compares a block of rows with a chunk of the reference at a time, so memory is linear in the rows. */
export function findNeighbours(team: Team, search: Search): Neighbours {
  const { arena } = team;
  const count = search.rows.length;
  return team.borrowing(() => {
    const found = {
      squaredDistances: arena.array(Float32Array, count),
      nearest: arena.array(Uint32Array, count),
    };
    team.spread(
      searchBlock,
      { ...search, rows: placed(arena, search.rows), found },
      Math.ceil(count / BLOCK_ROWS),
    );
    return { squaredDistances: found.squaredDistances.slice(), nearest: found.nearest.slice() };
  });
}

/** The rows of a search whose neighbour is beyond `enough`. */
export function lonelyRows(team: Team, search: Search): Uint32Array {
  const { squaredDistances: squares } = findNeighbours(team, search);
  return search.rows.filter((_, place) => squares[place] > search.enough);
}

export const timeGap = (rows: number): number => Math.floor(CLOSE_IN_TIME * rows);

/**
 * The squared distance within which nearly all training rows have a neighbour of this rank from another stretch
 * of time. A new row has no near copy of itself from a bar earlier, so neither may the rows that set its limit.
 */
export function usualSquaredDistance(team: Team, space: Space, reference: PackedRows, rank: number): number {
  const rows = evenSample(rowRange(0, reference.rows), CALIBRATION_ROWS);
  const found = findNeighbours(team, {
    space,
    rows,
    reference,
    rank,
    enough: 0,
    gap: timeGap(reference.rows),
  });
  return quantile(found.squaredDistances, ACCEPTED_SHARE) ?? 0;
}
