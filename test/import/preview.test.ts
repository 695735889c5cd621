import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { previewFiles } from '#import/preview-files';
import { database, desk, lines, resources } from './importing';
import { zip } from './zip';

async function preview(content, settings = {}) {
  const { folder, workspace } = await desk({ 'a.csv': content });
  const found = await previewFiles(
    { workspace, database, resources },
    { files: ['a.csv'], folder, settings },
    new AbortController(),
  );
  expect(
    [workspace.imports, workspace.cache, workspace.scratch].flatMap((path) => readdirSync(path)),
  ).toEqual([]);
  return found;
}

test("a preview gives a layout's names and roles, and imports nothing", async () => {
  expect(await preview(lines('USD/JPY,20240703 14:30:00.000,101,102'))).toEqual({
    file: 'a.csv',
    columns: ['symbol', 'time', 'bid', 'ask'],
    rows: [['USD/JPY', '20240703 14:30:00.000', '101', '102']],
    layout: 'trueFx',
    kind: 'quotes',
    roles: { symbol: 'symbol', time: 'time', bid: 'bid', ask: 'ask' },
    problem: null,
  });
});

const WIDE = lines('Date,SPY,TLT', '2024-07-15,500,90');

test.each([
  ['missing', WIDE, {}, 'columns.close'],
  ['wrong', WIDE, { columns: { close: 'QQQ' } }, 'columns.close'],
  ['of another layout', WIDE, { layout: 'yahoo' }, 'layout'],
  ['of no member of a zip', zip({ 'a.csv': WIDE, 'b.csv': WIDE }), {}, 'symbol'],
])('where the mapping is %s, it still gives the columns and rows', async (_, content, settings, setting) => {
  expect(await preview(content, settings)).toMatchObject({
    columns: ['Date', 'SPY', 'TLT'],
    rows: [['2024-07-15', '500', '90']],
    kind: null,
    problem: { setting },
  });
});
