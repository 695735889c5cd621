import type { TickKind } from '#shared/results/data';
import { DAY, MINUTE, type Micros, isoTime } from '#shared/time';
import { sqlText } from '#workspace/sql-quoting';
import { queryRows } from '../sql';
import type { Reading } from '../tables/table';

/** Clocks change only on a quarter of an hour. */
const STEP = 15 * MINUTE;

/** From the instant `since`, a zone's clocks are `ahead` of UTC. */
interface ZonePeriod {
  since: Micros;
  ahead: Micros;
}

/** The zone's periods over the times in `local_rows`. Converting each row by zone would take far longer. */
async function zonePeriods(zone: string, { connection }: Reading): Promise<ZonePeriod[]> {
  const [{ first, last }] = await queryRows<{ first: Micros; last: Micros }>(
    connection,
    'SELECT coalesce(min(time), 0) AS first, coalesce(max(time), 0) AS last FROM local_rows WHERE problem IS NULL',
  );
  const clock = `timezone(${sqlText(zone)}, make_timestamp(range)::TIMESTAMPTZ)`;
  return queryRows<ZonePeriod>(
    connection,
    `SELECT range AS since, epoch_us(${clock}) - range AS ahead
     FROM range(${(Math.floor(first / DAY) - 1) * DAY}, ${last + DAY}, ${STEP})
     QUALIFY ahead IS DISTINCT FROM lag(ahead) OVER (ORDER BY since) ORDER BY since`,
  );
}

/** SQL for whether a row in the repeated hour [from, to) is of its second pass, where the file's clock goes back. */
async function isSecondPassSql(
  from: Micros,
  to: Micros,
  kind: TickKind,
  { name, connection, warnings }: Reading,
): Promise<string> {
  const [{ direction }] = await queryRows<{ direction: number }>(
    connection,
    `SELECT CASE WHEN arg_max(time, rowid) < arg_min(time, rowid) AND max(time) - min(time) >= ${to - from} THEN -1 ELSE 1 END AS direction
     FROM local_rows WHERE problem IS NULL`,
  );
  const [turn] = await queryRows<{ position: number; step: Micros | null }>(
    connection,
    `SELECT rowid AS position, ${direction} * (time - lag(time) OVER (ORDER BY rowid)) AS step FROM local_rows
     WHERE problem IS NULL AND is_local AND time >= ${from} AND time < ${to} ORDER BY step NULLS LAST, position LIMIT 1`,
  );
  // Trades may share a time, but a candle's can only repeat because the hour did.
  const step = turn?.step ?? Infinity;
  if (step < 0 || (step === 0 && kind === 'candles'))
    return `rowid ${direction > 0 ? '>=' : '<'} ${turn.position}`;
  if (turn) {
    const hour = isoTime(from).slice(0, 16).replace('T', ' ');
    warnings.add(
      `The hour from ${hour} came twice, but ${name} goes through it once. It was taken for the first.`,
    );
  }
  return 'false';
}

/** The same rows with their local times in UTC. A time that the clocks skipped becomes a `problem`. */
export async function localTimesToUtc(
  rows: string,
  zone: string,
  kind: TickKind,
  reading: Reading,
): Promise<string> {
  await reading.connection.run(`CREATE OR REPLACE TEMP TABLE local_rows AS FROM ${rows}`);
  const periods = await zonePeriods(zone, reading);
  const cases = ['WHEN NOT is_local THEN 0'];
  for (let next = 1; next < periods.length; next++) {
    const before = periods[next - 1].ahead;
    const { since, ahead: after } = periods[next];
    const [from, to] = [since + Math.min(before, after), since + Math.max(before, after)];
    const between =
      after > before
        ? 'NULL'
        : `CASE WHEN ${await isSecondPassSql(from, to, kind, reading)} THEN ${after} ELSE ${before} END`;
    cases.push(`WHEN time < ${from} THEN ${before} WHEN time < ${to} THEN ${between}`);
  }
  const skipped = `'the time ' || make_timestamp(time) || ' never came in ' || ${sqlText(zone)} || ', as the clocks went forward'`;
  return `(SELECT * REPLACE (time - ahead AS time, coalesce(problem, CASE WHEN ahead IS NULL THEN ${skipped} END) AS problem)
    FROM (SELECT *, CASE ${cases.join(' ')} ELSE ${periods[periods.length - 1].ahead} END AS ahead FROM local_rows))`;
}
