import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './workstation';

const lines = (count, line) => Array.from({ length: count }, (_, row) => line(row));
const studyOf = (file) => ({ format: 1, instruments: { own: { files: [file] } } });

function write(folder, name, rows) {
  writeFileSync(join(folder, name), `${rows.join('\n')}\n`);
  return join(folder, name);
}

test('a file with no header is mapped from its preview, and can be mapped anew', async ({
  start,
  folder,
}) => {
  const file = write(
    folder,
    'bare.csv',
    lines(500, (row) => `x${row},7,${1_700_000_000 + row},${100 + (row % 7) / 100}`),
  );
  const { page, button, choose, fact } = await start();
  await choose([file], () => button('Pick tick files…').click());
  const question = page.getByRole('region', { name: 'Question' });
  await expect(question).toContainText('has no header');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('cell', { name: '1700000002' })).toBeVisible();

  await preview.getByLabel('Role of column 3').selectOption('Time');
  await preview.getByLabel('Role of column 4').selectOption('Price');
  await expect(fact('Kept')).toHaveText('500');
  await expect(question).toBeHidden();
  await expect(fact('Sizes')).toHaveText('None');

  await page.getByRole('tab', { name: 'Preview' }).click();
  await page.getByLabel('Role of column 2').selectOption('Size');
  await page.getByRole('tab', { name: 'Account' }).click();
  await expect(fact('Sizes')).toHaveText('Yes');
});

test('an ambiguous date order is answered by mouse', async ({ start, folder }) => {
  const file = write(folder, 'days.csv', [
    'date,close',
    ...lines(9, (row) => `0${row + 1}/02/2024,${100 + row}`),
  ]);
  const { page, button, choose, fact, field } = await start();
  await choose([file], () => button('Pick tick files…').click());
  await expect(page.getByRole('cell', { name: '03/02/2024' })).toBeVisible();
  await page.getByRole('region', { name: 'Question' }).getByRole('button', { name: 'Day first' }).click();
  await expect(fact('Last')).toHaveText(/^2024-02-09/);
  await expect(field('Candle interval')).toBeVisible();
  await expect(field('Quote price')).toBeHidden();
});

test('an import can be cancelled, leaves nothing behind, and can be run again', async ({ start, folder }) => {
  const rows = 3_000_000;
  const file = write(folder, 'long.csv', [
    'time,price,size',
    ...lines(rows, (row) => `${1_700_000_000 + row},100.5,1`),
  ]);
  const { page, button, choose, fact, stage } = await start();
  await choose([file], () => button('Pick tick files…').click());
  await button('Cancel the import').click();
  await expect(page.getByRole('region', { name: 'Question' })).toContainText('was cancelled');
  await expect(stage('Data')).toHaveAttribute('data-state', 'failed');
  await expect.poll(() => readdirSync(join(folder, 'workspace/imports'))).toEqual([]);

  await button('Import again').click();
  await expect(fact('Kept')).toHaveText('3,000,000');
});

test('a gap is shown on the chart, and tables sort and save with text kept as text', async ({
  start,
  folder,
}) => {
  const at = (row) =>
    Date.UTC(2024, 0, 9, 9) / 1000 + 10 * row + (row >= 1000 ? 3600 : 0) + (row >= 2000 ? 600 : 0);
  write(folder, '=1+1.csv', ['time,price', ...lines(3000, (row) => `${at(row)},${100 + (row % 7) / 100}`)]);
  const { page, stage, button, download, chart } = await start(studyOf('=1+1.csv'));
  await stage('Data').click();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await page.getByRole('tab', { name: 'Gaps' }).click();
  const firstGap = page.getByRole('grid').getByRole('row').nth(1);
  await expect(firstGap).toContainText('2024-01-09 11:46:30');
  await button('Length').click();
  await expect(firstGap).toContainText('2024-01-09 15:33:10');
  await firstGap.click();
  // An hour of minute bars on each side.
  await expect(page.getByLabel('First visible date')).toHaveValue(/ 14:3/);
  await expect(page.getByLabel('Last visible date')).toHaveValue(/ 16:4/);

  await page.getByRole('tab', { name: 'Files' }).click();
  const saved = join(folder, 'files.csv');
  await download(saved, () => button('Save the table as CSV').click());
  await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toContain("\n'=1+1.csv,3000,0,");
});

test('an import and the cache are removed after a confirmation, and made again', async ({
  start,
  folder,
}) => {
  const file = write(folder, 'own.csv', [
    'time,price',
    ...lines(5000, (row) => `${1_700_000_000 + row},${100 + Math.sin(row / 9)}`),
  ]);
  const filesIn = (part) => readdirSync(join(folder, 'workspace', part));
  const { page, stage, button, fact, current } = await start(studyOf('own.csv'));
  await current('Features');
  await stage('Data').click();
  await page.getByRole('button', { name: /^Workspace/ }).click();
  await button('Remove own').click();
  await button('Cancel').click();
  expect(filesIn('imports')).not.toEqual([]);

  await button('Remove own').click();
  await button('Remove').click();
  await expect(page.getByText('Nothing is imported.')).toBeVisible();
  await button('Clear the cache…').click();
  await button('Clear').click();
  await expect(page.getByRole('region', { name: 'Cache' })).toContainText('0 B');
  expect([filesIn('imports'), filesIn('cache'), existsSync(file)]).toEqual([[], [], true]);

  await button('Close').click();
  await expect.poll(() => filesIn('imports')).not.toEqual([]);
  await current('Features');
  await expect(fact('Kept')).toHaveText('5,000');
});
