import type { DuckDBConnection } from '@duckdb/node-api';
import type { TickColumns } from '#workspace/tick-file';
import { type Piece, pieceRows } from './overlaps';

export interface TradeBatch extends TickColumns {
  /** 1 where the vendor doubts the print. */
  flagged: Uint8Array;
}

/** The trades of some pieces, a few thousand at a time. The connection is busy until all are taken. */
export async function* tradeBatches(
  connection: DuckDBConnection,
  pieces: Piece[],
): AsyncGenerator<TradeBatch> {
  // The bindings give a column's bytes whole, where the client gives one value at a time.
  const { default: bindings } = await import('@duckdb/node-bindings');
  for (const piece of pieces) {
    const result = await connection.stream(
      `SELECT epoch_us(time)::DOUBLE, price, size, side, flagged FROM ${pieceRows(piece)}`,
    );
    for (let next; (next = await result.fetchChunk())?.rowCount;) {
      const { chunk, rowCount } = next;
      const view = (column: number, width: number): [ArrayBufferLike, number, number] => {
        const bytes = bindings.vector_get_data(
          bindings.data_chunk_get_vector(chunk, column),
          rowCount * width,
        );
        return [bytes.buffer, bytes.byteOffset, rowCount];
      };
      const [time, price, size] = [0, 1, 2].map((column) => new Float64Array(...view(column, 8)));
      yield {
        time,
        price,
        size,
        side: new Int8Array(...view(3, 1)),
        flagged: new Uint8Array(...view(4, 1)),
        extra: {},
      };
    }
  }
}
