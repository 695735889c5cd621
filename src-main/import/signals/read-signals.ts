import { offsetAt } from '#quant/calendar/trading-day';
import type { Signals } from '#quant/events/signals';
import { InputError } from '#shared/input-error';
import { splitClock } from '#shared/schema/clock';
import type { SignalsReading } from '#shared/schema/signals';
import { DAY, type Micros } from '#shared/time';
import type { ImportContext } from '../copy/copy-files';
import { tickRows } from '../copy/tick-rows';
import { chosenContents, blameFile, openContents } from '../files/file-content';
import type { SourceFile } from '../files/find-files';
import { quoted, quotedList, settingError } from '../setting-error';
import { queryRows } from '../sql';
import { openTable } from '../tables/open-table';
import { withReading } from '../tables/reading';
import type { Reading, Table } from '../tables/table';
import { isDateOnly } from '../values/date-text-sql';
import { signalColumns } from './signal-columns';

const MOST_SIGNALS = 2_000_000;
const SIDES: [RegExp, number][] = [
  [/^(\+?1([.,]0+)?(e\+0+)?|buy|long|b)$/i, 1],
  [/^([-−]1([.,]0+)?(e\+0+)?|sell|short|s)$/i, -1],
  [/^(-?0([.,]0+)?(e\+0+)?|flat|none|nan|)$/i, 0],
];

export interface SignalsRequest {
  file: SourceFile;
  settings: SignalsReading;
  needsSides: boolean;
  /** The zone of the instrument's own files. Unless it is UTC, that of the signals is not assumed. */
  dataZone: string;
  signal: AbortSignal;
}

export interface SignalsFile extends Signals {
  warnings: string[];
}

interface Row {
  time: Micros;
  /** The time as the file writes it. */
  written: string;
  side: string;
  symbol?: string;
  place: number;
  problem: string | null;
}

function sideOf(text: string): number | undefined {
  return SIDES.find(([pattern]) => pattern.test(text))?.[1];
}

/** A signal with only a date may rest on that day's close, so it counts from the end of the day. */
function moveDatesToTheirEnds(rows: Row[], clock: string, { name, warnings }: Reading): void {
  const { zone } = splitClock(clock);
  for (const row of rows.filter(({ written }) => !written.includes(':') && isDateOnly(written))) {
    row.time += DAY + offsetAt(zone, row.time) - offsetAt(zone, row.time + DAY);
    warnings.add(`In ${name}, a date without a time counts from the end of its day.`);
  }
  if (rows.length > 0 && rows.every(({ written }) => /[ T]00:00(:00)?$/.test(written)))
    warnings.add(
      `Each signal in ${name} counts from the midnight that starts its day. If it was known only later, give that time.`,
    );
}

async function readTable(
  table: Table,
  { needsSides, dataZone }: SignalsRequest,
  reading: Reading,
): Promise<SignalsFile> {
  const { name, connection, warnings } = reading;
  const columns = signalColumns(table, needsSides, reading);
  const source = await table.rows();
  const {
    rows: sql,
    values,
    timeZone,
    timeZoneAssumed,
  } = await tickRows(
    `(SELECT *, row_number() OVER () - 1 AS file_row FROM ${source.sql})`,
    { table, columns, layout: 'table', kind: 'trades', carried: [] },
    reading,
    () => [
      { name: 'place', sql: 'file_row' },
      { name: 'written', sql: columns.date ? "''" : `${columns.time.sql}::VARCHAR` },
      { name: 'side', sql: columns.side ? `trim(coalesce(${columns.side.sql}::VARCHAR, ''))` : "''" },
    ],
  );
  if (timeZoneAssumed && dataZone !== 'UTC')
    throw settingError(
      `The times in ${name} carry no zone.`,
      'timeZone',
      `theirs, such as UTC or the data's ${dataZone}`,
    );
  if (timeZoneAssumed) warnings.add(`The times in ${name} carry no zone, and were taken for UTC.`);

  const rows = await queryRows<Row>(
    connection,
    `SELECT time, ${values}, problem FROM ${sql} ORDER BY place LIMIT ${MOST_SIGNALS + 1}`,
  );
  if (rows.length > MOST_SIGNALS)
    throw new InputError(`${name} has over 2 million signals. Keep those that you need.`);
  const bad = rows.find(({ problem, side }) => problem !== null || sideOf(side) === undefined);
  if (bad) {
    const [{ line, fault }] = await source.trace([bad.place]);
    const cause =
      fault ?? bad.problem ?? `the side ${quoted(bad.side)} is not 1, -1, 0, buy, sell, long, short or flat`;
    throw new InputError(`${name} line ${line}: ${cause}. Mend or remove that row.`);
  }
  const symbols = [...new Set(rows.flatMap(({ symbol }) => symbol?.toUpperCase() ?? []))];
  if (symbols.length > 1)
    throw settingError(
      `There are several symbols in ${name}: ${quotedList(symbols)}.`,
      'symbol',
      'one of them',
    );

  moveDatesToTheirEnds(rows, timeZone, reading);
  rows.sort((one, other) => one.time - other.time);
  return {
    time: Float64Array.from(rows, ({ time }) => time),
    side: Int8Array.from(rows, ({ side }) => sideOf(side) ?? 0),
    warnings: [...warnings],
  };
}

/** Reads a file of times, and of sides if they are needed. Signals are few and each matters, so a bad row stops it. */
export async function readSignals(context: ImportContext, request: SignalsRequest): Promise<SignalsFile> {
  const { timeZone, dateOrder, symbol, columns } = request.settings;
  const settings = { timeZone, dateOrder, symbol, columns, joinsContracts: false, mayBeOneColumn: true };
  const [content] = chosenContents(await openContents(request.file), settings);
  return withReading(
    context,
    { content, settings, signal: request.signal, onProgress() {} },
    async (reading) =>
      readTable(await openTable(content, reading), request, reading).catch(blameFile(reading.name)),
  );
}
