import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceFile } from '#import/files/find-files';
import { readSignals } from '#import/signals/read-signals';
import { at, database, desk, lines, refusal, runSql } from './importing';

const { folder, workspace, write } = await desk();

async function read(content, settings = {}, { name = 'signals.csv', ...request } = {}) {
  if (content !== undefined) write(name, content);
  const { signal } = new AbortController();
  const file = sourceFile(join(folder, name));
  const found = await readSignals(
    { workspace, database },
    { file, settings, signal, needsSides: true, dataZone: 'UTC', ...request },
  );
  return { ...found, time: [...found.time], side: [...found.side] };
}

const TIMES = [at('2024-01-17T14:30:00'), at('2024-01-18T15:00:00')];

test.each([
  ['words, newest first', ['Time,Side', '2024-01-18T15:00:00Z,Short', '2024-01-17T14:30:00Z,long'], {}],
  ['no header', ['2024-01-17 14:30,1', '2024-01-18 15:00,-1'], {}],
  [
    'a date and a local time',
    ['Date;Time;Signal', '17.01.2024;09:30;1,0', '18.01.2024;10:00;-1,0'],
    { timeZone: 'America/New_York' },
  ],
  [
    'named columns of epochs',
    ['n,when,way', '1,1705501800,buy', '2,1705590000,sell'],
    { columns: { time: 'when', side: 'way' } },
  ],
  [
    'several symbols',
    ['time,symbol,side', '1705501800,A,1', '1705501801,B,1', '1705590000,A,-1'],
    { symbol: 'a' },
  ],
])('signals are read with %s', async (_case, rows, settings) => {
  expect(await read(lines(rows), settings)).toMatchObject({ time: TIMES, side: [1, -1] });
});

test.each([[[]], [['time']], [['My signals', 'entered']]])(
  'a list of times is read under %j',
  async (head) => {
    const content = lines(head, '2024-01-17 14:30:00', '2024-01-18 15:00:00');
    expect((await read(content, {}, { needsSides: false })).time).toEqual(TIMES);
  },
);

test('a list of times in quotes is read', async () => {
  const content = lines('"time"', '"2024-01-17 14:30:00"', '"2024-01-18 15:00:00"');
  expect((await read(content, {}, { needsSides: false })).time).toEqual(TIMES);
});

test('times that are all midnight bring a warning', async () => {
  const { warnings } = await read(lines('date,side', '2024-01-17 00:00:00,1.0e+00'), { timeZone: 'UTC' });
  expect(warnings).toEqual([expect.stringMatching(/midnight that starts its day/)]);
});

test('signals are read from Parquet', async () => {
  await runSql(`COPY (FROM (VALUES (TIMESTAMP '2024-01-17 14:30:00', 1.0::DOUBLE), (TIMESTAMP '2024-01-18 15:00:00', -1)) t(time, side))
    TO '${join(folder, 'signals.parquet')}'`);
  expect(await read(undefined, {}, { name: 'signals.parquet' })).toMatchObject({
    time: TIMES,
    side: [1, -1],
  });
});

test('a date counts from the end of its day, also when that day has 25 hours', async () => {
  const { time, warnings } = await read(lines('date,side', '2024-11-03,1'), { timeZone: 'America/New_York' });
  expect(time).toEqual([at('2024-11-04T05:00:00')]);
  expect(warnings).toEqual([expect.stringMatching(/end of its day/)]);
});

test.each([
  [['time,side', '2024-01-17 14:30,1', '', 'soon,1'], undefined, /line 4: the time "soon"/],
  [['time,side', '2024-01-17 14:30,1', '2024-01-17 14:31,2'], undefined, /line 3: the side "2"/],
  [['time,side', '01/02/2024 14:30,1'], 'dateOrder', /day or the month/],
  [['time,score', '2024-01-17 14:30,1'], 'columns.side', /no side column/],
  [['time,symbol,side', '1705501800,A,1', '1705501801,B,1'], 'symbol', /several symbols/],
])('%j is refused', async (rows, setting, message) => {
  await expect(read(lines(rows))).rejects.toMatchObject(refusal(setting, message));
});

test("the zone is asked for when the data's own is not UTC", async () => {
  const reading = read(lines('time,side', '2024-01-17 09:30,1'), {}, { dataZone: 'America/New_York' });
  await expect(reading).rejects.toMatchObject(refusal('timeZone', /carry no zone/));
});
