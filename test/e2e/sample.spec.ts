import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, SMALL_STUDY, test } from './workstation';

test('the sample goes from the first screen to model.onnx by mouse', async ({ start, folder }) => {
  const { page, stage, current, chart, button, choose } = await start();
  await page.getByRole('region', { name: 'Examples' }).getByRole('button').first().click();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByRole('main').getByText('Simulated')).toBeVisible();

  await stage('Labels').click();
  await expect(page.getByRole('figure', { name: 'Class balance' }).locator('rect').first()).toBeVisible();
  await stage('Models').click();
  await button('Train').click();
  await current('Models');
  await expect(page.getByText('Edge on validation', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('row', { name: 'Baseline' })).toBeVisible();

  await stage('Export').click();
  await choose([folder], () => button('Export boosting…').click());
  const path = await page.getByRole('cell', { name: /.model\.onnx$/ }).textContent();
  expect(path.startsWith(folder)).toBe(true);
  expect(statSync(path).size).toBeGreaterThan(1000);
});

test('picked files are accounted for, with the line of a bad row, and read again once mended', async ({
  start,
  folder,
}) => {
  const rows = Array.from({ length: 500 }, (_, row) => `${1_700_000_000 + row},${100 + (row % 7) / 100},1`);
  rows[41] = '1700000041,oops,1';
  const file = join(folder, 'trades.csv');
  writeFileSync(file, ['time,price,size', ...rows, ''].join('\n'));

  const { page, button, choose, fact, current } = await start();
  await choose([file], () => button('Pick tick files…').click());
  await expect(fact('Kept')).toHaveText('499');
  await page.getByRole('tab', { name: 'Rejected rows' }).click();
  await expect(page.getByRole('row', { name: /trades\.csv 43 / })).toBeVisible();

  await current('Features');
  writeFileSync(file, readFileSync(file, 'utf8').replace('oops', '100'));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('No row was rejected.')).toBeVisible();
});

test('the test part is scored only after a confirmation', async ({ start }) => {
  const { page, stage, button, current } = await start(SMALL_STUDY);
  await stage('Models').click();
  await button('Train').click();
  await current('Models');
  await button('Score the test part…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('table', { name: 'Test scores' })).toBeHidden();

  await button('Score the test part…').click();
  await button('Score it').click();
  await expect(page.getByRole('table', { name: 'Test scores' })).toBeVisible();
});

test('scores sort and save, and a new seed outdates them', async ({ start, folder }) => {
  const { page, stage, button, current, download, enter } = await start(SMALL_STUDY);
  await stage('Models').click();
  await button('Train').click();
  await current('Models');
  await button('Log loss').click();
  await button('Log loss').click();
  const path = join(folder, 'scores.csv');
  await download(path, () => button('Save the table as CSV').click());
  await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toContain('Baseline');
  const [worse, better] = csvParse(readFileSync(path, 'utf8'));
  expect(Number(worse['Log loss'])).toBeGreaterThan(Number(better['Log loss']));
  await expect(page.getByRole('row').nth(1)).toContainText(worse.Model);

  await enter('Seed', '7');
  await expect(page.getByText('The settings have changed')).toBeVisible();
});

test('a table saves as CSV, and charts as PNG', async ({ start, folder }) => {
  const { page, stage, button, choose, download, fact } = await start(SMALL_STUDY);
  await stage('Labels').click();
  const count = Number((await fact('Labelled').textContent()).replaceAll(',', ''));
  for (const [name, label] of [
    ['chart.png', 'Save the chart as PNG'],
    ['plot.png', 'Save as PNG'],
  ]) {
    const path = join(folder, name);
    await download(path, () => button(label).click());
    await expect.poll(() => existsSync(path) && readFileSync(path).toString('latin1', 1, 4)).toBe('PNG');
  }

  const table = join(folder, 'labels.csv');
  await page.getByRole('tab', { name: 'Table' }).click();
  await choose([table], () => button('Save the table as CSV').click());
  await expect(page.getByText(`Wrote ${table}`)).toBeVisible();
  expect(readFileSync(table, 'utf8').trim().split('\n')).toHaveLength(1 + count);
});
