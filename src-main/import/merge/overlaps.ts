import type { DuckDBConnection } from '@duckdb/node-api';
import { InputError } from '#shared/input-error';
import { type Micros, isoTime } from '#shared/time';
import type { FileCopy } from '../copy/file-copy';
import { parquetRows, queryRows } from '../sql';

/** The rows [from, to) of a copy. */
export interface Piece {
  copy: FileCopy;
  from: number;
  to: number;
}

export function countTrades(pieces: Piece[]): number {
  return pieces.reduce((sum, { from, to }) => sum + to - from, 0);
}

export function pieceRows({ copy, from, to }: Piece): string {
  return `(FROM ${parquetRows(copy.path)} WHERE file_row_number >= ${from} AND file_row_number < ${to})`;
}

async function countRows(
  connection: DuckDBConnection,
  copy: FileCopy,
  comparison: string,
  time: Micros,
): Promise<number> {
  const sql = `SELECT count(*) AS rows FROM ${parquetRows(copy.path)} WHERE time ${comparison} make_timestamp(${time})`;
  return (await queryRows<{ rows: number }>(connection, sql))[0].rows;
}

/** How many of the first rows of `later` repeat `earlier`. Where their times overlap, they must agree row by row. */
async function sharedRows(connection: DuckDBConnection, earlier: FileCopy, later: FileCopy): Promise<number> {
  const { first } = later;
  // Files that meet in one instant may have been cut between its trades, and then share nothing.
  const onlyTouch = earlier.last === first;
  // Otherwise `later` may start part of the way through the trades of its first instant.
  const start = onlyTouch
    ? await countRows(connection, earlier, '<', first)
    : Math.max(
        0,
        (await countRows(connection, earlier, '<=', first)) -
          (await countRows(connection, later, '=', first)),
      );
  const shared = Math.min(earlier.rows - start, later.rows);
  const rows = (copy: FileCopy, from: number): string => pieceRows({ copy, from, to: from + shared });
  const [{ differsAt }] = await queryRows<{ differsAt: Micros | null }>(
    connection,
    `SELECT epoch_us(min(least(a.time, b.time))) AS differsAt FROM ${rows(earlier, start)} a POSITIONAL JOIN ${rows(later, 0)} b
     WHERE a.time <> b.time OR a.price <> b.price OR a.size <> b.size`,
  );
  if (differsAt === null) return shared;
  if (onlyTouch) return 0;
  throw new InputError(
    `${earlier.name} and ${later.name} overlap in time but disagree, first at ${isoTime(differsAt)}. Leave one of them out.`,
    'files',
  );
}

/** The pieces that give every trade once, in time order. */
export async function joinCopies(connection: DuckDBConnection, copies: FileCopy[]): Promise<Piece[]> {
  const ordered = copies
    .filter(({ rows }) => rows > 0)
    .sort((one, other) => one.first - other.first || one.last - other.last);
  const pieces: Piece[] = [];
  let furthest: FileCopy | undefined;
  for (const copy of ordered) {
    const from = furthest && copy.first <= furthest.last ? await sharedRows(connection, furthest, copy) : 0;
    if (from === copy.rows) continue;
    pieces.push({ copy, from, to: copy.rows });
    furthest = copy;
  }
  return pieces;
}
