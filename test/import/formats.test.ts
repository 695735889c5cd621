import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Table, TimestampNanosecond, makeData, makeVector, tableToIPC, vectorFromArray } from 'apache-arrow';
import { describe, expect, test } from 'vitest';
import { at, desk, importFiles, importText, lines, refusal, runSql } from './importing';
import { zip } from './zip';

const HEADER = 'time,price,size,side';
const ROWS = [
  '2024-01-17 09:30:00,1200.5,3,buy',
  '2024-01-17 09:30:01,-0.25,1.5,sell',
  '2024-01-17 09:30:02,0,0,',
];
const CLEAN = lines(HEADER, ROWS);
const TICKS = {
  time: [0, 1, 2].map((second) => at('2024-01-17T09:30:00', second * 1e6)),
  price: [1200.5, -0.25, 0],
  size: [3, 1.5, 0],
  side: [1, -1, 0],
};
const SEMICOLONS = CLEAN.replaceAll(',', ';');
const RECORDS = ROWS.map((row) => row.split(',')).map(([time, price, size, side]) => ({
  time,
  price: Number(price),
  size,
  side: side || null,
}));
const column = (name) => vectorFromArray(RECORDS.map((record) => record[name]));
const nanoseconds = BigInt64Array.from(TICKS.time, (time) => BigInt(time) * 1000n);
const FEATHER = tableToIPC(
  new Table({
    time: makeVector(makeData({ type: new TimestampNanosecond('UTC'), data: nanoseconds })),
    price: column('price'),
    size: column('size'),
    side: column('side'),
  }),
  'file',
);
const UTF_16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');

describe('files as people save them', () => {
  test.each(
    Object.entries({
      commas: CLEAN,
      tabs: CLEAN.replaceAll(',', '\t'),
      bars: CLEAN.replaceAll(',', '|'),
      'decimal commas': SEMICOLONS.replaceAll('.', ','),
      'points between thousands': SEMICOLONS.replaceAll('.', ',').replace('1200', '1.200'),
      'commas between thousands and a currency sign': CLEAN.replace('1200.5', '"$1,200.50"'),
      'a loss in brackets': CLEAN.replace('-0.25', '(0.25)'),
      'spaces round the separators': CLEAN.replace('time', 'Date and Time').replaceAll(',', ' , '),
      'every field quoted': CLEAN.replace(/[^,\n]+/g, '"$&"'),
      'every line quoted': CLEAN.replace(/.+/g, '"$&"'),
      'a stray quote in the header': lines(
        `${HEADER},"note`,
        ROWS.map((row) => `${row},x`),
      ),
      'a line break within a quoted note': lines(
        `${HEADER},note`,
        `${ROWS[0]},x`,
        `${ROWS[1]},"two\n\nlines"`,
        `${ROWS[2]},x`,
      ),
      'a Markdown fence': lines('```csv', HEADER, ROWS, '```'),
      "a spreadsheet's dates": CLEAN.replace('time', 'Date').replace(/2024-01-17 09:30:0(\d)/g, (_, second) =>
        (45_308 + (34_200 + Number(second)) / 86_400).toFixed(10),
      ),
      'a title in brackets, and a row of tickers under the header': lines(
        '[1 day]',
        HEADER,
        'Ticker,^N225,^N225,^N225',
        ROWS,
      ),
      'capitals and units': CLEAN.toUpperCase().replace('PRICE', 'Price (USD)'),
      'Windows line ends and a byte-order mark': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
      'mixed line ends': `${HEADER}\r\n${ROWS[0]}\n${ROWS[1]}\r${ROWS[2]}`,
      'a title, units and empty rows': lines(
        'Trades',
        'Date:,2024-01-17',
        '',
        HEADER,
        ',USD,lots,',
        ROWS[0],
        ',,,',
        '  ',
        ROWS.slice(1),
      ),
      'a separator after each row': lines(
        HEADER,
        ROWS.map((row) => `${row},`),
      ),
      'the header again, as joined files have': lines(HEADER, ROWS[0], HEADER, ROWS.slice(1)),
      'separate dates and times': CLEAN.replace('time', 'date,time').replaceAll(' ', ','),
      'Latin-1 in another column': Buffer.from(
        lines(
          `${HEADER},venue`,
          ROWS.map((row) => `${row},Zürich`),
        ),
        'latin1',
      ),
      'little-endian UTF-16': UTF_16,
      'big-endian UTF-16': Buffer.from(UTF_16).swap16(),
      'a JSON array': JSON.stringify(RECORDS, null, 2),
      'JSON lines, gzipped': gzipSync(lines(RECORDS.map((record) => JSON.stringify(record)))),
      'JSON with a byte-order mark': `\ufeff${JSON.stringify(RECORDS)}`,
      Feather: FEATHER,
      'Feather in a zip': zip({ 'trades.feather': FEATHER }),
      gzip: gzipSync(CLEAN),
      zip: zip({ 'trades.csv': CLEAN, '__MACOSX/._trades.csv': 'x' }),
    }),
  )('%s give the same ticks', async (_, content) => {
    const { ticks, report } = await importText(content);
    expect(ticks).toEqual(TICKS);
    expect(report).toMatchObject({ kind: 'trades', layout: 'table', rows: 3, rejected: 0, ticks: 3 });
  });

  test('zstd gives the same ticks, and is refused if it is cut off', async () => {
    const { folder, write, run } = await desk({ 'a.csv': CLEAN });
    const packed = join(folder, 'a.csv.zst');
    await runSql(
      `COPY (FROM read_csv('${join(folder, 'a.csv')}', all_varchar = true)) TO '${packed}' (COMPRESSION zstd)`,
    );
    expect((await run(['a.csv.zst'])).ticks).toEqual(TICKS);
    write('a.csv.zst', readFileSync(packed).subarray(0, -9));
    await expect(run(['a.csv.zst'])).rejects.toMatchObject(refusal('files', /cut off or damaged/));
  });

  test('Feather that polars packed with LZ4 gives its values', async () => {
    const { ticks } = await importText(
      readFileSync(new URL('../reference/polars-lz4.feather', import.meta.url)),
    );
    expect(ticks).toMatchObject({ time: [1.7e15, 1.7e15 + 1e6, 1.7e15 + 2e6], price: [1.5, 1.5, 2.25] });
  });

  test('a comma that may mark decimals or thousands is asked about', async () => {
    const content = lines('time;price', '1700000000;1,234');
    await expect(importText(content)).rejects.toMatchObject(refusal('decimalMark', /"1,234"/));
    expect((await importText(content, { decimalMark: 'comma' })).ticks.price).toEqual([1.234]);
    expect((await importText(content, { decimalMark: 'point' })).ticks.price).toEqual([1234]);
  });

  test('a fraction after 30,000 whole prices is not rounded', async () => {
    const { ticks } = await importText(
      lines('time,price', Array(30_000).fill('1700000000,100'), '1700000001,100.75'),
    );
    expect(ticks.price.at(-1)).toBe(100.75);
  });
});

describe('Parquet', () => {
  async function importParquet(query, settings) {
    const { folder, run } = await desk();
    await runSql(`COPY (${query}) TO '${join(folder, 'trades.parquet')}'`);
    return run(['trades.parquet'], settings);
  }

  test.each([
    ["TIMESTAMP '2024-01-17 09:30:00.25'", 'America/New_York', '2024-01-17T14:30:00.250'],
    ["TIMESTAMP_NS '2024-01-17 09:30:00.25'", undefined, '2024-01-17T09:30:00.250'],
    ["TIMESTAMPTZ '2024-01-17 09:30:00.25+01'", 'America/New_York', '2024-01-17T08:30:00.250'],
    ['1705483800250', undefined, '2024-01-17T09:30:00.250'],
    ["DATE '2024-01-17' AS date, TIME '09:30:00.25'", undefined, '2024-01-17T09:30:00.250'],
  ])('reads the time %s', async (time, timeZone, expected) => {
    const query = `SELECT ${time} AS time, 1.25::DECIMAL(9, 2) AS price, 7 AS qty, true AS is_buyer_maker`;
    const { ticks } = await importParquet(query, { timeZone });
    expect(ticks).toEqual({ time: [at(expected)], price: [1.25], size: [7], side: [-1] });
  });

  test('names a row with no price by its number', async () => {
    const { report } = await importParquet(
      'SELECT 1700000000 + range AS time, nullif(range, 41) AS price FROM range(200)',
    );
    expect(report).toMatchObject({ rows: 199, rejectedRows: [{ file: 'trades.parquet', line: 42 }] });
  });
});

describe('what is not a table of prices', () => {
  test.each([
    ['an empty file', '', /no rows/],
    ['a header alone', lines(HEADER), /no rows/],
    ['a binary file', Buffer.from([0x89, 0x50, 0, 1, 2, 3]), /is not text, Parquet, JSON or Feather/],
    ['a line of 5 MB', 'x'.repeat(5e6), /line 1 is over 65,536 characters/],
    ['2,000 columns', lines(Array(2000).fill('a').join(), Array(2000).fill(1).join()), /over 1000 columns/],
    ['JSON that wraps its rows', '{"data":[{"time":1700000000,"price":1}]}', /not a list of rows/],
    ['a damaged Parquet file', 'PAR1 and nothing more', /cut off or damaged/],
    ['a damaged Feather file', 'ARROW1 and nothing more', /cut off or damaged/],
    ['JSON that is cut off', '[[1700000000,1,1],[17000', /cut off or damaged/],
    ['a web page', '<!DOCTYPE html>\n<p>404, not found', /web page/],
    ['an order book', lines('timestamp,is_snapshot,side,price', '1700000000,true,bid,1'), /order book/],
  ])('%s is refused, with the cause', async (_, content, cause) => {
    await expect(importText(content)).rejects.toMatchObject(refusal('files', cause));
  });

  test('a zip whose checksum is wrong is refused', async () => {
    const damaged = zip({ 'trades.csv': CLEAN });
    damaged[damaged.indexOf('PK\x01\x02') + 16] ^= 1;
    await expect(importFiles({ 'a.zip': damaged })).rejects.toMatchObject(
      refusal('files', /a.zip is cut off or damaged/),
    );
  });
});
