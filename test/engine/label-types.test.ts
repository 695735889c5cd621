import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { protectSources } from '../../src-main/export/protect-sources';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const { call, close } = await createEngine({ workspace: join(folder, 'workspace'), threads: 1 });
afterAll(close);

const write = (name, ...rows) => writeFileSync(join(folder, name), `${rows.join('\n')}\n`);
const time = (minute, second = '00') => `2024-01-17T10:${String(minute).padStart(2, '0')}:${second}Z`;
// One trade in each minute, at its 30th second, each 1 above the last.
write(
  'trades.csv',
  'time,price',
  ...Array.from({ length: 30 }, (_, minute) => `${time(minute, 30)},${100 + minute}`),
);

const STUDY = {
  format: 1,
  instruments: { x: { files: ['trades.csv'], spikes: 'off' } },
  bars: { type: 'time', interval: '1m' },
  events: { type: 'everyBar' },
  labels: { type: 'tripleBarrier', unit: 'price', profit: 2, stop: 3, horizon: 4 },
};
const of = (changes) => ({ document: { path: null, folder, study: { ...STUDY, ...changes } } });

async function labelsOf(changes) {
  const { columns, rows } = await call('tablePage', {
    ...of(changes),
    table: 'labels',
    offset: 0,
    limit: 100,
  });
  return rows.map(({ cells }) => Object.fromEntries(columns.map(({ name }, at) => [name, cells[at]])));
}

describe('a signals file', () => {
  const events = { type: 'signals', file: 'signals.csv' };
  const withSides = { events, labels: { ...STUDY.labels, side: 'signals.csv' } };

  test('is never acted on at a price from before the signal, and its unused rows are counted', async () => {
    const times = ['2024-01-16T00:00:00Z', time(2, 10), time(2, 20), time(5), time(5), time(7, 45), time(50)];
    write('signals.csv', 'time', ...times);
    expect((await labelsOf({ events })).map((row) => row.entry_price)).toEqual([102, 104, 108]);
    await call('run', { ...of({ events }), out: join(folder, 'run'), until: 'labels' });
    const { warnings } = JSON.parse(readFileSync(join(folder, 'run', 'report.json'), 'utf8'));
    expect(warnings).toContain(
      '4 of 7 signals made no event: 1 before the first bar, 1 after the last bar, 1 at the time of another, 1 in the bar of another.',
    );
  });

  test('gives sides that hold until the next, and is read again when it changes', async () => {
    write('signals.csv', 'time,side', `${time(3)},buy`, `${time(5)},sell`, `${time(6)},flat`);
    expect(await labelsOf({ labels: withSides.labels })).toMatchObject([
      { bar: 2, side: 1, label: 1, outcome: 'profit', exit_price: 104 },
      { bar: 3, side: 1, label: 1 },
      { bar: 4, side: -1, label: 0, outcome: 'stop', exit_price: 107 },
    ]);
    write('signals.csv', 'time,side', `${time(3)},sell`);
    expect(await labelsOf(withSides)).toMatchObject([{ bar: 2, side: -1, label: 0 }]);
  });

  test('is still found when the study is saved elsewhere', async () => {
    mkdirSync(join(folder, 'studies'));
    const path = join(folder, 'studies', 'study.json');
    await call('saveStudy', { ...of(withSides), path });
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
      events: { file: '../signals.csv' },
      labels: { side: '../signals.csv' },
    });
  });

  test.each([{ events }, { labels: withSides.labels }])(
    'is not replaced by an output: %j',
    async (changes) => {
      write('signals.csv', 'time', time(3));
      await expect(protectSources(of(changes).document, [join(folder, 'signals.csv')])).rejects.toThrow(
        /own files/,
      );
    },
  );

  test('has its mistakes named by their place in the study', async () => {
    write('signals.csv', 'time', '01/02/2024 10:00');
    await expect(labelsOf({ events })).rejects.toMatchObject({
      setting: 'events.dateOrder',
      message: expect.stringMatching(/Set events.dateOrder to dmy or mdy/),
    });
    await expect(labelsOf({ events: { ...events, file: 'none.csv' } })).rejects.toMatchObject({
      setting: 'events.file',
    });
  });
});

describe('formulas', () => {
  test('make a label that is known at its own time', async () => {
    const rows = await labelsOf({ labels: { type: 'formula', formula: 'logReturn(close, 1) >= 0' } });
    expect(rows).toHaveLength(28);
    for (const row of rows) expect(row).toMatchObject({ label: 1, weight: 1, known_time: row.time });
  });

  test('make a number that is known when its furthest lead is', async () => {
    const [row] = await labelsOf({ labels: { type: 'formula', formula: 'lead(close, 3) / lead(close, 1)' } });
    expect(row).toMatchObject({ label: 103 / 101, known_time: Date.parse(time(4)) * 1000 });
  });

  test('give a side by their sign', async () => {
    const rows = await labelsOf({ labels: { ...STUDY.labels, side: '101 - close' } });
    expect(rows.slice(0, 2)).toMatchObject([
      { bar: 0, side: 1, label: 1 },
      { bar: 2, side: -1, label: 0 },
    ]);
  });

  test.each([
    [{ ...STUDY.labels, side: 'lead(close, 1) - close' }, 'labels.side'],
    [{ type: 'formula', formula: 'close / 7', task: 'classification' }, 'labels.formula'],
  ])('are refused as %j', async (labels, setting) => {
    await expect(labelsOf({ labels })).rejects.toMatchObject({ name: 'InputError', setting });
  });
});

test('each change of a setting relabels the same events', async () => {
  const exits = [];
  for (const change of [
    {},
    { profit: 3 },
    { profit: 3, horizon: 1 },
    { profit: 3, horizon: 1, delay: 1 },
    {},
  ])
    exits.push((await labelsOf({ labels: { ...STUDY.labels, ...change } }))[0].exit_price);
  expect(exits).toEqual([102, 103, 101, 102, 102]);
});
