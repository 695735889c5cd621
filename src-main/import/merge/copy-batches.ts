import type { DuckDBConnection, DuckDBMaterializedResult } from '@duckdb/node-api';
import type { TickBatch } from '#quant/ticks/tick-batch';
import type { FileCopy } from '../copy/file-copy';
import { carriedName } from '../copy/tick-values';
import { type Piece, countRows, pieceRows } from './overlaps';

/** Batches are whole row groups of DuckDB's, so that none is decoded twice. */
const ROW_GROUP = 122_880;
/** For trades, and fewer with more columns. Each query costs as much as decoding a row group or two. */
const GROUPS_AT_ONCE = 8;
const CARRIED_PREFIX = 'file.';

type Values = Float64Array | Int8Array | Uint8Array;

/** The name in `extra` of a column that is carried along. None of ours has a dot. */
export function carriedKey(header: string): string {
  return CARRIED_PREFIX + header;
}

/** The column of a copy that gives a batch's column, if it has one. */
function sourceOf(name: string, { values, carried, kind }: FileCopy): string | undefined {
  if (name === 'time') return 'epoch_us(time)::DOUBLE';
  const source = name.startsWith(CARRIED_PREFIX)
    ? carriedName(carried.map(carriedKey).indexOf(name))
    : name === 'price' && kind === 'candles'
      ? 'close'
      : name;
  return values.includes(source) ? source : undefined;
}

function cutIntoBatches({ copy, from, to }: Piece, rows: number): Piece[] {
  return Array.from({ length: Math.ceil((to - from) / rows) }, (_, batch) => {
    const start = from + batch * rows;
    return { copy, from: start, to: Math.min(to, start + rows) };
  });
}

/** The bindings give a column's bytes whole, where the client gives one value at a time. */
async function gather(result: DuckDBMaterializedResult, columns: Values[]): Promise<void> {
  const { default: bindings } = await import('@duckdb/node-bindings');
  const targets = columns.map(({ buffer }) => new Uint8Array(buffer));
  let rows = 0;
  for (let next = 0, count = result.chunkCount; next < count; next++) {
    const { chunk, rowCount } = result.getChunk(next);
    for (const [column, target] of targets.entries()) {
      const width = columns[column].BYTES_PER_ELEMENT;
      const vector = bindings.data_chunk_get_vector(chunk, column);
      target.set(bindings.vector_get_data(vector, rowCount * width), rows * width);
    }
    rows += rowCount;
  }
  result.closeSync();
}

/**
 * The rows of some pieces, in order, with these `extra` columns. What a copy lacks is 0 if it is a size, side or
 * flag, and otherwise NaN. A batch is valid until the next is asked for, and that is read meanwhile.
 */
export async function* copyBatches(
  connection: DuckDBConnection,
  pieces: Piece[],
  extra: string[],
): AsyncGenerator<TickBatch> {
  const most = Math.min(countRows(pieces), Math.ceil(GROUPS_AT_ONCE / (1 + extra.length)) * ROW_GROUP);
  const doubles = ['time', 'price', 'size', ...extra].map((name) => [name, new Float64Array(most)] as const);
  const [side, flagged] = [new Int8Array(most), new Uint8Array(most)];
  const columns: (readonly [string, Values])[] = [...doubles, ['side', side], ['flagged', flagged]];

  async function batchOf(result: DuckDBMaterializedResult, piece: Piece): Promise<TickBatch> {
    const rows = countRows([piece]);
    for (const [name, values] of columns)
      if (!sourceOf(name, piece.copy)) values.fill(/^(size|bidSize|askSize)$/.test(name) ? 0 : NaN, 0, rows);
    await gather(
      result,
      columns.flatMap(([name, values]) => (sourceOf(name, piece.copy) ? [values] : [])),
    );
    const { time, price, size, ...rest } = Object.fromEntries(
      doubles.map(([name, values]) => [name, values.subarray(0, rows)]),
    );
    return {
      time,
      price,
      size,
      side: side.subarray(0, rows),
      flagged: flagged.subarray(0, rows),
      extra: rest,
    };
  }

  let last: [DuckDBMaterializedResult, Piece] | undefined;
  for (const piece of pieces.flatMap((whole) => cutIntoBatches(whole, most))) {
    const reading = connection.run(
      `SELECT ${columns.flatMap(([name]) => sourceOf(name, piece.copy) ?? [])} FROM ${pieceRows(piece)}`,
    );
    // Its failure is thrown below, and must not count as unhandled until then.
    const ended = reading.catch(() => undefined);
    try {
      if (last) yield await batchOf(...last);
    } finally {
      await ended;
    }
    last = [await reading, piece];
  }
  if (last) yield await batchOf(...last);
}
