import type { DuckDBConnection } from '@duckdb/node-api';
import { InputError } from '#shared/input-error';
import { type Micros, isoTime } from '#shared/time';
import type { FileCopy } from '../copy/file-copy';
import { parquetRows, queryRows } from '../sql';

const COMPARED = ['price', 'size', 'bid', 'ask', 'open', 'high', 'low', 'close'];

/** The rows [from, to) of a copy. */
export interface Piece {
  copy: FileCopy;
  from: number;
  to: number;
}

/** All the rows of one symbol in a copy. */
export interface Run extends Piece {
  symbol: string | null;
  first: Micros;
  last: Micros;
}

export function runsOf(copy: FileCopy): Run[] {
  let to = 0;
  return copy.runs.map(({ rows, ...run }) => ({ ...run, copy, from: to, to: (to += rows) }));
}

export function countRows(pieces: Piece[]): number {
  return pieces.reduce((sum, { from, to }) => sum + to - from, 0);
}

export function pieceRows({ copy, from, to }: Piece): string {
  return `(FROM ${parquetRows(copy.path)} WHERE file_row_number >= ${from} AND file_row_number < ${to})`;
}

/** How many of the first rows of `later` repeat `earlier`. Where their times overlap, they must agree row by row. */
async function sharedRows(connection: DuckDBConnection, earlier: Run, later: Run): Promise<number> {
  const { first } = later;
  async function rowsOf(run: Run, comparison: string): Promise<number> {
    const sql = `SELECT count(*) AS rows FROM ${pieceRows(run)} WHERE time ${comparison} make_timestamp(${first})`;
    return (await queryRows<{ rows: number }>(connection, sql))[0].rows;
  }
  // Files that meet in one instant may have been cut between its trades, and then share nothing.
  const onlyTouch = earlier.last === first && later.copy.kind !== 'candles';
  // Otherwise `later` may start part of the way through the trades of its first instant.
  const start = onlyTouch
    ? await rowsOf(earlier, '<')
    : Math.max(0, (await rowsOf(earlier, '<=')) - (await rowsOf(later, '=')));
  const shared = Math.min(countRows([earlier]) - start, countRows([later]));
  const rows = ({ copy, from }: Run, skip: number): string =>
    pieceRows({ copy, from: from + skip, to: from + skip + shared });
  const compared = COMPARED.filter((name) =>
    [earlier, later].every(({ copy }) => copy.values.includes(name)),
  );
  const [{ differsAt }] = await queryRows<{ differsAt: Micros | null }>(
    connection,
    `SELECT epoch_us(min(least(a.time, b.time))) AS differsAt FROM ${rows(earlier, start)} a POSITIONAL JOIN ${rows(later, 0)} b
     WHERE ${['time', ...compared].map((name) => `a.${name} <> b.${name}`).join(' OR ')}`,
  );
  if (differsAt === null) return shared;
  if (onlyTouch) return 0;
  throw new InputError(
    `${earlier.copy.name} and ${later.copy.name} overlap in time but disagree, first at ${isoTime(differsAt)}. Leave one of them out, or if they are futures contracts, set "roll" (--roll).`,
    'files',
  );
}

/** The pieces that give every row once, in time order. */
export async function joinRuns(connection: DuckDBConnection, runs: Run[]): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let furthest: Run | undefined;
  for (const run of [...runs].sort((one, other) => one.first - other.first || one.last - other.last)) {
    const shared = furthest && run.first <= furthest.last ? await sharedRows(connection, furthest, run) : 0;
    if (run.from + shared === run.to) continue;
    pieces.push({ ...run, from: run.from + shared });
    furthest = run;
  }
  return pieces;
}
