import type { Arena } from '../../kernels/arena';
import {
  layOutRows,
  matrixKernel,
  paddedRows,
  PANEL_ROWS,
  packedRange,
  rowStart,
  squaredDistances,
  type PackedRows,
} from '../../kernels/matrix';

export const QUERY_ROWS = 96;
const TILE_ROWS = 512;
const FLOAT_STEP = 2 ** -23;

/** A row's neighbours, nearest first. Of equally near ones, the earlier comes first. */
export interface Neighbours {
  rows: Int32Array;
  /** Squared, and at least the search's floor. */
  distances: Float32Array;
}

function insert({ rows, distances }: Neighbours, row: number, distance: number): void {
  let place = rows.length - 1;
  if (distance >= distances[place]) return;
  for (; place > 0 && distances[place - 1] > distance; place--) {
    rows[place] = rows[place - 1];
    distances[place] = distances[place - 1];
  }
  rows[place] = row;
  distances[place] = distance;
}

/**
 * One thread's exact search, a tile of distances at a time. The float32 kernel only rules rows out, with room
 * for its rounding; the few that remain are measured in float64, as an exported model measures them.
 */
export class NeighbourSearch {
  /** Room for the rows to search from. */
  readonly queries: PackedRows;
  readonly #tile: Float32Array;

  constructor(
    private readonly arena: Arena,
    private readonly points: PackedRows,
  ) {
    this.queries = layOutRows(arena, QUERY_ROWS, points.depth);
    this.#tile = arena.array(Float32Array, QUERY_ROWS * TILE_ROWS);
  }

  nearest(queries: PackedRows, count: number, floor: number): Neighbours[] {
    const { arena, points } = this;
    const { depth } = points;
    const { firstBelow } = matrixKernel(arena);
    const rounding = (depth + 4) * FLOAT_STEP;
    const found = Array.from({ length: queries.rows }, () => ({
      rows: new Int32Array(count),
      distances: new Float32Array(count).fill(Infinity),
    }));
    for (let first = 0; first < points.rows; first += TILE_ROWS) {
      const others = packedRange(points, first, TILE_ROWS);
      squaredDistances(arena, queries, others, this.#tile);
      found.forEach((neighbours, query) => {
        const line = this.#tile.byteOffset + 4 * query * paddedRows(others.rows);
        const squaredLength = queries.cells[rowStart(query, depth) + PANEL_ROWS * depth];
        for (let other = 0; neighbours.distances[count - 1] > floor; other++) {
          const worst = neighbours.distances[count - 1];
          other = firstBelow(line, other, others.rows, worst + rounding * (3 * squaredLength + 2 * worst));
          if (other >= others.rows) break;
          insert(neighbours, first + other, Math.max(this.#distance(queries, query, first + other), floor));
        }
      });
    }
    return found;
  }

  #distance({ cells, depth }: PackedRows, query: number, point: number): number {
    const others = this.points.cells;
    let sum = 0;
    let at = rowStart(query, depth);
    for (let k = 0, other = rowStart(point, depth); k < depth; k++, at += PANEL_ROWS, other += PANEL_ROWS) {
      const gap = cells[at] - others[other];
      sum += gap * gap;
    }
    return Math.fround(sum);
  }
}
