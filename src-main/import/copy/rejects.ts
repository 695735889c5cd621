import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { RejectedRow } from '#shared/results/data';
import { parquetRows, queryRows } from '../sql';
import { MOST_LISTED, type Reading, type TableRows } from '../tables/table';
import { MISSHAPEN_ROW } from './tick-rows';

const MOST_REJECTED_SHARE = 0.01;
const MOST_TRACED = 10_000;

export interface Rejects {
  count: number;
  first: RejectedRow[];
}

export interface BadRows {
  rejects: Rejects;
  /** Whether the rows that were read are known to be the file's lines, split as they should be. */
  isSure: boolean;
  /** Set if too many rows are bad. */
  refusal?: InputError;
}

/** Names the bad rows of a copy by their lines. `position` is SQL for a row's position in the source. */
export async function traceBadRows(
  copy: { path: string; position: string; good: number; bad: number },
  source: TableRows,
  { name, connection }: Reading,
): Promise<BadRows> {
  const { path, position, good, bad } = copy;
  if (bad === 0) return { rejects: { count: 0, first: [] }, isSure: true };
  const rows = await queryRows<{ position: number; problem: string }>(
    connection,
    `SELECT ${position} AS position, problem FROM ${parquetRows(path)} WHERE problem IS NOT NULL LIMIT ${MOST_TRACED}`,
  );
  const origins = await source.trace(rows.map((row) => row.position));
  const traced = origins
    .map((origin, at) => ({ ...origin, problem: rows[at].problem }))
    .filter(({ holdsNoData }) => !holdsNoData);
  const count = bad - (origins.length - traced.length);
  const first = traced
    .slice(0, MOST_LISTED)
    .map(({ line, fault, problem }) => ({ file: name, line, reason: fault ?? problem }));
  const isSure =
    origins.length === bad && traced.every(({ fault, problem }) => fault || problem !== MISSHAPEN_ROW);
  if (count <= MOST_REJECTED_SHARE * (good + count) || first.length === 0)
    return { rejects: { count, first }, isSure };
  const refusal = new InputError(
    `${name} line ${first[0].line}: ${first[0].reason}. With ${countText(count)} of ${countText(good + count)} rows unreadable, over 1%, nothing was imported. Mend or remove those rows.`,
    'files',
  );
  return { rejects: { count, first }, isSure, refusal };
}
