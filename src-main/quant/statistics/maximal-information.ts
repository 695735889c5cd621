// The maximal information coefficient, by the ApproxMaxMI search of Reshef et al. (2011).
import { type Address, Arena, kernelMemory } from '../kernels/arena';
import base64 from '../kernels/grid-search.as.ts?wasm';

/** A grid has at most n to this power cells. */
const GRID_POWER = 0.6;
/** The paper's c: how many places are tried for each line of the grid. */
const PLACES_A_LINE = 5;

/** All that the coefficient needs of a column. */
export interface Ordered {
  /** The rows, by ascending value. */
  order: Uint32Array;
  /** The place in `order` where each run of equal values ends. */
  ends: number[];
  /** For 2, 3 and more parts of about equal size, the part of each row. */
  partitions: { parts: Uint8Array; count: number }[];
}

const mostCells = (rows: number): number => Math.max(4, rows ** GRID_POWER);

/** Joins runs into at most `count` parts of about equal size, and gives their ends. */
function equalParts(ends: number[], count: number): number[] {
  const total = ends[ends.length - 1];
  const cuts: number[] = [];
  let [start, wanted] = [0, total / count];
  for (let run = 1; run < ends.length; run++) {
    const before = ends[run - 1];
    if (Math.abs(ends[run] - start - wanted) < Math.abs(before - start - wanted)) continue;
    cuts.push((start = before));
    wanted = (total - start) / (count - cuts.length);
  }
  cuts.push(total);
  return cuts;
}

export function ordered(values: Float64Array): Ordered {
  const order = Uint32Array.from([...values.keys()].sort((a, b) => values[a] - values[b]));
  const ends: number[] = [];
  for (let at = 1; at <= order.length; at++)
    if (at === order.length || values[order[at]] !== values[order[at - 1]]) ends.push(at);
  const partitions = [];
  for (let count = 2; 2 * count <= mostCells(order.length); count++) {
    const cuts = equalParts(ends, count);
    const parts = new Uint8Array(order.length);
    for (let at = 0, part = 0; at < order.length; at++) parts[order[at]] = at < cuts[part] ? part : ++part;
    partitions.push({ parts, count: cuts.length });
    // Once each value has a part, as a class soon does, asking for more gives the same ones.
    if (cuts.length === ends.length) break;
  }
  return { order, ends, partitions };
}

/** The best grid has no line inside a stretch of values whose rows all lie in one part. */
function clumpEnds({ order, ends }: Ordered, parts: Uint8Array): number[] {
  const MIXED = -1;
  const clumps: number[] = [];
  for (let run = 0, at = 0, previous = MIXED; run < ends.length; run++) {
    const start = at;
    let part = parts[order[at++]];
    for (; at < ends[run] && part !== MIXED; at++) if (parts[order[at]] !== part) part = MIXED;
    at = ends[run];
    if (start > 0 && (part === MIXED || part !== previous)) clumps.push(start);
    previous = part;
  }
  clumps.push(order.length);
  return clumps;
}

interface GridKernel {
  extendGrids(best: Address, costs: Address, width: number, end: number, levels: number): void;
}

/** Working space for columns of some length, and n log n up to it. */
interface Room extends GridKernel {
  entropies: Float64Array;
  counts: Int32Array;
  best: Float64Array;
  cost: Float64Array;
}

let room: Room | undefined;

function roomFor(rows: number): Room {
  if (room && room.entropies.length > rows) return room;
  const lines = Math.ceil(mostCells(rows) / 2);
  const width = PLACES_A_LINE * lines + 1;
  const arena = new Arena(kernelMemory());
  return (room = {
    entropies: new Float64Array(rows + 1).map((_, n) => (n === 0 ? 0 : n * Math.log(n))),
    counts: new Int32Array(width * lines),
    best: arena.array(Float64Array, width * lines),
    cost: arena.array(Float64Array, width),
    extendGrids: arena.link<GridKernel>(base64).extendGrids,
  });
}

/** The best score of the grids that cut one column into `parts`, and the other at up to `most` free places. */
function bestGrid(free: Ordered, { parts, count }: Ordered['partitions'][number], most: number): number {
  const clumps = clumpEnds(free, parts);
  const ends = clumps.length > PLACES_A_LINE * most ? equalParts(clumps, PLACES_A_LINE * most) : clumps;
  const { order } = free;
  const { entropies, counts, best, cost, extendGrids } = roomFor(order.length);
  const [bestAt, costAt] = [best.byteOffset, cost.byteOffset];
  const width = ends.length + 1;
  const columns = Math.min(most, ends.length);
  counts.fill(0, 0, count);
  // best[k × width + t] is the least entropy, times the rows, left by cutting the first t clumps into k + 1 columns.
  for (let t = 1, at = 0; t < width; t++) {
    const here = t * count;
    for (let part = 0; part < count; part++) counts[here + part] = counts[here - count + part];
    for (const end = ends[t - 1]; at < end; at++) counts[here + parts[order[at]]]++;
    const isLast = t === width - 1;
    const starts = isLast || columns > 2 ? t : 1;
    for (let s = 0; s < starts; s++) {
      let entropy = entropies[s === 0 ? at : at - ends[s - 1]];
      for (let part = 0; part < count; part++)
        entropy -= entropies[counts[here + part] - counts[s * count + part]];
      cost[s] = entropy;
    }
    best[t] = cost[0];
    extendGrids(bestAt, costAt, width, t, Math.min(t, isLast ? columns : columns - 1));
  }
  let score = 0;
  for (let k = 1; k < columns; k++) {
    const information = (best[width - 1] - best[k * width + width - 1]) / order.length;
    score = Math.max(score, information / Math.log(Math.min(k + 1, count)));
  }
  return score;
}

/** From about 0 for unrelated columns to 1 for a noiseless function of any shape. */
export function maximalInformation(one: Ordered, other: Ordered): number {
  const rows = one.order.length;
  if (one.ends.length < 2 || other.ends.length < 2) return 0;
  let score = 0;
  for (const [free, cut] of [
    [one, other],
    [other, one],
  ]) {
    cut.partitions.forEach((partition, at) => {
      const most = Math.floor(mostCells(rows) / (at + 2));
      if (partition.count > 1) score = Math.max(score, bestGrid(free, partition, most));
    });
  }
  return Math.min(1, score);
}
