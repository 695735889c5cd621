import { shuffler } from 'd3-array';
import { scoreText } from '#shared/number-text';
import type { DissimilaritySettings } from '#shared/schema/preprocess';
import { packedBytes, paddedRows, squaredDistances, type PackedRows } from '../../kernels/matrix';
import { placed, type TeamLoop } from '../../kernels/team';
import type { GateFit, GateRows } from './gate';
import { lonelyRows, timeGap, usualSquaredDistance } from './neighbours';
import { BLOCK_ROWS, gathered, packed } from './space';

/** About a million pairs, which give the mean to within a tenth of a percent or so. */
const FEWEST_TILES = 64;

interface Pairing {
  reference: PackedRows;
  shuffled: Uint32Array;
  groups: number;
  sums: Float64Array;
  pairs: Float64Array;
}

const sumDistances: TeamLoop<Pairing> = {
  name: 'sumDistances',
  scratchBytes: ({ reference }) => 2 * packedBytes(BLOCK_ROWS, reference.depth) + 4 * BLOCK_ROWS ** 2,
  run({ reference, shuffled, groups, sums, pairs }, item, scratch) {
    const edge = (group: number): number => Math.floor((group * shuffled.length) / groups);
    const rowsOf = (group: number): PackedRows =>
      gathered(scratch, reference, shuffled.subarray(edge(group), edge(group + 1)));
    const offset = Math.floor(item / groups);
    const left = rowsOf(item % groups);
    const right = offset === 0 ? left : rowsOf((item + offset) % groups);
    const tile = scratch.array(Float32Array, BLOCK_ROWS ** 2);
    squaredDistances(scratch, left, right, tile);
    const width = paddedRows(right.rows);
    let sum = 0;
    for (let i = 0; i < left.rows; i++)
      for (let j = 0; j < right.rows; j++) sum += Math.sqrt(tile[i * width + j]);
    sums[item] = sum;
    pairs[item] = left.rows * (right.rows - Number(offset === 0));
  },
};

export const dissimilarityLoops = [sumDistances];

/**
 * Exact up to 1,024 rows. Beyond, every row meets an equal number of random others: an incomplete U-statistic
 * (Blom, 1976), in which no row, however wild, is missed or counted too often.
 */
function meanDistance({ team, rows, random }: GateRows, reference: PackedRows): number {
  const groups = Math.ceil(rows.length / BLOCK_ROWS);
  const items = groups * Math.min(groups, Math.ceil(FEWEST_TILES / groups));
  const shuffled = shuffler(random)(placed(team.arena, rows));
  const [sums, pairs] = [0, 1].map(() => team.arena.array(Float64Array, items));
  team.spread(sumDistances, { reference, shuffled, groups, sums, pairs }, items);
  return sums.reduce((a, b) => a + b) / pairs.reduce((a, b) => a + b);
}

/** The index of Meyer and Pebesma (2021): the distance to the nearest training row, over the mean between them. */
export function fitDissimilarity({ threshold }: DissimilaritySettings, training: GateRows): GateFit {
  const { team, space, rows } = training;
  const reference = packed(team, space, rows);
  const mean = meanDistance(training, reference);
  const squaredRadius = threshold ? (threshold * mean) ** 2 : usualSquaredDistance(team, space, reference, 1);
  return {
    limit: { squaredRadius },
    summary: `Accepts a row whose dissimilarity is at most ${scoreText(Math.sqrt(squaredRadius) / mean)}.`,
    strangeRows: () =>
      lonelyRows(team, { space, rows, reference, rank: 1, enough: squaredRadius, gap: timeGap(rows.length) }),
    reference: (kept) => (kept.length === rows.length ? reference : packed(team, space, kept)),
  };
}
