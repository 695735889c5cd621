import type { DuckDBConnection, DuckDBMaterializedResult } from '@duckdb/node-api';
import { type Piece, pieceRows } from './overlaps';

/** A whole number of DuckDB's row groups, so that none is decoded twice. */
const BATCH_ROWS = 4 * 122_880;
const COLUMNS = 'epoch_us(time)::DOUBLE, price, size, side, flagged';

export interface TradeBatch {
  time: Float64Array;
  price: Float64Array;
  size: Float64Array;
  side: Int8Array;
  /** 1 where the vendor doubts the print. */
  flagged: Uint8Array;
}

function cutIntoBatches({ copy, from, to }: Piece): Piece[] {
  return Array.from({ length: Math.ceil((to - from) / BATCH_ROWS) }, (_, batch) => {
    const start = from + batch * BATCH_ROWS;
    return { copy, from: start, to: Math.min(to, start + BATCH_ROWS) };
  });
}

/** The bindings give a column's bytes whole, where the client gives one value at a time. */
async function gather(result: DuckDBMaterializedResult, buffers: ArrayBuffer[]): Promise<TradeBatch> {
  const { default: bindings } = await import('@duckdb/node-bindings');
  const targets = buffers.map((buffer) => new Uint8Array(buffer));
  let rows = 0;
  for (let next = 0, count = result.chunkCount; next < count; next++) {
    const { chunk, rowCount } = result.getChunk(next);
    for (const [column, target] of targets.entries()) {
      const width = target.length / BATCH_ROWS;
      const vector = bindings.data_chunk_get_vector(chunk, column);
      target.set(bindings.vector_get_data(vector, rowCount * width), rows * width);
    }
    rows += rowCount;
  }
  const [time, price, size] = buffers.slice(0, 3).map((buffer) => new Float64Array(buffer, 0, rows));
  return {
    time,
    price,
    size,
    side: new Int8Array(buffers[3], 0, rows),
    flagged: targets[4].subarray(0, rows),
  };
}

/** The trades of some pieces, in order. A batch is valid until the next is asked for, and that is read meanwhile. */
export async function* tradeBatches(
  connection: DuckDBConnection,
  pieces: Piece[],
): AsyncGenerator<TradeBatch> {
  const buffers = [8, 8, 8, 1, 1].map((width) => new ArrayBuffer(width * BATCH_ROWS));
  let result: DuckDBMaterializedResult | undefined;
  for (const piece of pieces.flatMap(cutIntoBatches)) {
    const reading = connection.run(`SELECT ${COLUMNS} FROM ${pieceRows(piece)}`);
    // Its failure is thrown below, and must not count as unhandled until then.
    const ended = reading.catch(() => undefined);
    try {
      if (result) yield await gather(result, buffers);
    } finally {
      await ended;
    }
    result = await reading;
  }
  if (result) yield await gather(result, buffers);
}
