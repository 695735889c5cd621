import { open } from 'node:fs/promises';
import type { Field, RecordBatch, Timestamp } from 'apache-arrow';
import { decompress as unzstd } from 'fzstd';
import { isoTime } from '#shared/time';
import { type FileContent, asDamaged, damagedFile, plainPath } from '../files/file-content';
import { rewrittenRows } from './delimited-rows';
import { decodeLz4Frame } from './lz4-frame';
import { type Reading, SAMPLE_ROWS, type Table, numberedRows } from './table';

const ROWS_AT_ONCE = 8192;
/** By Arrow's number for the unit. */
const NANOSECONDS_IN = [1_000_000_000n, 1_000_000n, 1000n, 1n];

type Arrow = typeof import('apache-arrow');

async function loadArrow(): Promise<Arrow> {
  const arrow = await import('apache-arrow');
  arrow.compressionRegistry.set(arrow.CompressionType.LZ4_FRAME, {
    decode: decodeLz4Frame,
  });
  arrow.compressionRegistry.set(arrow.CompressionType.ZSTD, { decode: (bytes) => unzstd(bytes) });
  return arrow;
}

function columnTexts({ DataType, util }: Arrow, batch: RecordBatch, { type }: Field, at: number): string[] {
  const vector = batch.getChildAt(at);
  return Array.from(vector ?? [], (value, row) => {
    if (value === null) return '';
    if (DataType.isDate(type)) return isoTime(value * 1000).slice(0, 10);
    if (DataType.isDecimal(type)) return `${util.bigNumToString(value)}e${-type.scale}`;
    if (!DataType.isTimestamp(type)) return String(value).trim();
    // Arrow's own value is in milliseconds.
    const { unit, timezone }: Timestamp = type;
    const time = isoTime(Number((vector?.data[0].values[row] * NANOSECONDS_IN[unit]) / 1000n));
    return timezone ? time : time.slice(0, -1);
  });
}

/** The column names, and then the rows as text, a few thousand at a time. */
async function* featherRows(path: string, { name, onProgress }: Reading): AsyncGenerator<string[][]> {
  const arrow = await loadArrow();
  const file = await open(path);
  try {
    const reader = await (await arrow.RecordBatchReader.from(file)).open();
    const { fields } = reader.schema;
    yield [fields.map((field) => field.name)];
    let batches = 0;
    for await (const batch of reader) {
      for (let from = 0; from < batch.numRows; from += ROWS_AT_ONCE) {
        const part = batch.slice(from, from + ROWS_AT_ONCE);
        const columns = fields.map((field, at) => columnTexts(arrow, part, field, at));
        yield columns[0].map((_, row) => columns.map((column) => column[row]));
      }
      if (reader.isFile()) onProgress(++batches / reader.numRecordBatches);
    }
  } catch (error) {
    throw damagedFile(name, error);
  } finally {
    await file.close();
  }
}

export async function openFeatherTable(content: FileContent, reading: Reading): Promise<Table> {
  const path = await plainPath(content, reading).catch(asDamaged(reading.name));
  let head: string[][] = [];
  for await (const rows of featherRows(path, reading)) {
    head = head.concat(rows);
    if (head.length > SAMPLE_ROWS) break;
  }
  const [header, ...sample] = head.slice(0, 1 + SAMPLE_ROWS);
  return {
    header,
    sample,
    types: header.map(() => 'VARCHAR'),
    decimalMark: 'point',
    async rows() {
      const rows = featherRows(path, reading);
      await rows.next();
      return numberedRows(await rewrittenRows(rows, header.length, reading));
    },
  };
}
