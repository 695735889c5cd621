import { randomNormal } from 'd3-random';
import type { Arena } from '../../kernels/arena';
import {
  layOutRows,
  packedBytes,
  packRows,
  PANEL_ROWS,
  products,
  packedRange,
  rowStart,
  sealRows,
  type PackedRows,
} from '../../kernels/matrix';
import { placed, type Team, type TeamLoop } from '../../kernels/team';
import type { Boundary } from './gate';
import { BLOCK_ROWS, blockOf, packSpace, type Space } from './space';

const FREQUENCIES = 256;
/** Gives every row's features a length of 1. */
const AMPLITUDE = 1 / Math.sqrt(FREQUENCIES);

interface Pass {
  space: Space;
  rows: Uint32Array;
  frequencies: PackedRows;
}

/** Rahimi and Recht (2007): products of the cosines and sines of these frequencies approach exp(−γ |a − b|²). */
export function randomFrequencies(
  arena: Arena,
  depth: number,
  gamma: number,
  random: () => number,
): PackedRows {
  const normal = randomNormal.source(random)(0, Math.sqrt(2 * gamma));
  const frequencies = layOutRows(arena, FREQUENCIES, depth);
  const columns = Array.from({ length: depth }, () => new Float32Array(FREQUENCIES).map(() => normal()));
  packRows(arena, columns, 0, frequencies);
  return frequencies;
}

const scratchBytes = ({ frequencies }: Pass): number =>
  packedBytes(BLOCK_ROWS, frequencies.depth) + 4 * BLOCK_ROWS * FREQUENCIES;

function anglesOf({ space, rows, frequencies }: Pass, block: number, scratch: Arena): Float32Array[] {
  const own = blockOf(rows, block);
  const queries = layOutRows(scratch, own.length, frequencies.depth);
  const angles = scratch.array(Float32Array, BLOCK_ROWS * FREQUENCIES);
  packSpace(scratch, space, own, queries);
  products(scratch, queries, frequencies, angles);
  return Array.from(own, (_, place) => angles.subarray(place * FREQUENCIES, (place + 1) * FREQUENCIES));
}

const mapRows: TeamLoop<Pass & { mapped: PackedRows }> = {
  name: 'mapRows',
  scratchBytes,
  run(pass, block, scratch) {
    const target = packedRange(pass.mapped, block * BLOCK_ROWS, BLOCK_ROWS);
    anglesOf(pass, block, scratch).forEach((angles, place) => {
      for (let k = 0, at = rowStart(place, target.depth); k < FREQUENCIES; k++, at += 2 * PANEL_ROWS) {
        target.cells[at] = AMPLITUDE * Math.cos(angles[k]);
        target.cells[at + PANEL_ROWS] = AMPLITUDE * Math.sin(angles[k]);
      }
    });
    sealRows(scratch, target);
  },
};

const scoreRows: TeamLoop<Pass & { sizes: Float64Array; phases: Float64Array; scores: Float64Array }> = {
  name: 'scoreRows',
  scratchBytes,
  run(pass, block, scratch) {
    const { sizes, phases, scores } = pass;
    anglesOf(pass, block, scratch).forEach((angles, place) => {
      let score = 0;
      for (let k = 0; k < FREQUENCIES; k++) score += sizes[k] * Math.cos(angles[k] - phases[k]);
      scores[block * BLOCK_ROWS + place] = score;
    });
  },
};

export const fourierLoops = [mapRows, scoreRows];

/** The result lies in the team's arena. */
export function fourierFeatures(team: Team, { space, rows, frequencies }: Pass): PackedRows {
  const mapped = layOutRows(team.arena, rows.length, 2 * FREQUENCIES);
  team.spread(
    mapRows,
    { space, rows: placed(team.arena, rows), frequencies, mapped },
    Math.ceil(rows.length / BLOCK_ROWS),
  );
  return mapped;
}

export function rowsBeyond(
  team: Team,
  space: Space,
  rows: Uint32Array,
  { frequencies, weights, offset }: Boundary,
): Uint32Array {
  const { arena } = team;
  return team.borrowing(() => {
    // A weighted cosine and sine of one angle add up to a single shifted cosine.
    const [sizes, phases] = [0, 1].map(() => arena.array(Float64Array, FREQUENCIES));
    for (let k = 0; k < FREQUENCIES; k++) {
      sizes[k] = AMPLITUDE * Math.hypot(weights[2 * k], weights[2 * k + 1]);
      phases[k] = Math.atan2(weights[2 * k + 1], weights[2 * k]);
    }
    const scores = arena.array(Float64Array, rows.length);
    const pass = {
      space,
      rows: placed(arena, rows),
      frequencies: { ...frequencies, cells: placed(arena, frequencies.cells) },
    };
    team.spread(scoreRows, { ...pass, sizes, phases, scores }, Math.ceil(rows.length / BLOCK_ROWS));
    return rows.filter((_, place) => scores[place] < offset);
  });
}
