import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL_STUDY, expect, test } from './workstation';

/** Candles of a minute, whose close is 100 and the number of the minute. */
function writeMinutes(path, from, to) {
  const lines = Array.from({ length: to - from }, (_, candle) => {
    const [time, close] = [
      new Date(Date.UTC(2024, 0, 1, 0, from + candle)).toISOString(),
      100 + from + candle,
    ];
    return [time, close, close, close, close, 1].join();
  });
  writeFileSync(path, ['time,open,high,low,close,volume', ...lines].join('\n'));
}

function twoMarkets(folder) {
  writeMinutes(join(folder, 'stock.csv'), 0, 301);
  writeMinutes(join(folder, 'future.csv'), 10, 290);
  return {
    format: 1,
    instruments: { stock: { files: ['stock.csv'] }, future: { files: ['future.csv'] } },
    events: { type: 'everyBar' },
    labels: { type: 'tripleBarrier', unit: 'price', horizon: 1 },
    features: { formulas: { last: 'close + 0 * period' } },
  };
}

test('an expansion is sized, plotted, accounted for and shown in a table of few cells', async ({
  start,
  folder,
}) => {
  const { page, stage, field, fact, enter, current } = await start(twoMarkets(folder));
  await stage('Features').click();
  await field('Informative').getByRole('checkbox', { name: 'future' }).check();
  await enter('Timeframes', '2m, 5m');
  await enter('Shifts', '19');
  await expect(fact('Features')).toHaveText('360');
  await current('Features');
  await expect(fact('Rows lost')).toHaveText('119');

  const last = 'last_20_future_5m_shift19';
  await page.getByRole('combobox', { name: 'Plotted feature' }).selectOption(last);
  const table = page.getByRole('grid', { name: 'dataset' });
  await expect(table.getByRole('columnheader', { name: last })).toBeInViewport();
  await expect(table.getByRole('columnheader', { name: 'time', exact: true })).toBeInViewport();
  expect(await table.getByRole('columnheader').count()).toBeLessThan(80);
  // The first row is the future's twentieth bar of five minutes, and its first closed at 114.
  await expect(table.locator('tbody tr').first().getByRole('gridcell').nth(-4)).toHaveText('114');

  await page.getByRole('tab', { name: 'Missing rows' }).click();
  await expect(fact('Data ended')).toHaveText('10');
  await page.getByRole('tab', { name: 'Staleness' }).click();
  await page.getByRole('row', { name: /^future, 5m 2m 4m 4m/ }).click();
  await expect(page.getByText('future, 5m, in minutes')).toBeVisible();

  writeMinutes(join(folder, 'future.csv'), 10, 301);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(fact('Rows lost')).toHaveText('109');

  await enter('Shifts', '999');
  await expect(page.getByRole('alert')).toContainText('18,000 columns, more than 5,000');
});

test('another instrument is added, renamed, made the target and removed', async ({ start, folder }) => {
  const study = twoMarkets(folder);
  const { page, stage, settings, button, current, choose } = await start({
    ...study,
    instruments: { stock: study.instruments.stock },
  });
  await stage('Data').click();
  await choose([join(folder, 'future.csv')], () => button('Add instrument…').click());
  await expect(page.getByText('future: Candles, 1m')).toBeVisible();
  await expect(stage('Data')).toContainText('301');

  await settings.getByRole('textbox', { name: 'Name' }).fill('es');
  await page.keyboard.press('Enter');
  await settings.getByRole('listitem', { name: 'es' }).getByRole('radio').check();
  await expect(stage('Data')).toContainText('280');

  await button('Remove es').click();
  await expect(stage('Data')).toContainText('301');
  await current('Features');
});

test('formulas follow a renamed instrument', async ({ start, folder }) => {
  const { page, stage, settings, button, current, studyPath } = await start({
    ...twoMarkets(folder),
    labels: { type: 'formula', formula: 'lead(future.close, 1) > close' },
    features: { formulas: { basis: 'future.close - close' } },
  });
  await stage('Data').click();
  await button('future').click();
  await settings.getByRole('textbox', { name: 'Name' }).fill('es-mini');
  await page.keyboard.press('Enter');
  await current('Features');
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => JSON.parse(readFileSync(studyPath, 'utf8')))
    .toMatchObject({
      labels: { formula: 'lead(`es-mini`.close, 1) > close' },
      features: { formulas: { basis: '`es-mini`.close - close' } },
    });
});

test('a preset adds fitted formulas, and the search for d is plotted', async ({ start }) => {
  const { page, stage, fact } = await start({ ...SMALL_STUDY, bars: { type: 'tick', threshold: 100 } });
  await stage('Features').click();
  await page.getByRole('combobox', { name: 'Presets' }).selectOption('Fitted: least d and GARCH');
  await page.getByRole('tab', { name: 'Fitted' }).click();
  await expect(page.getByRole('figure', { name: 'Stationarity' })).toContainText(
    `d = ${await fact('Least d').textContent()}`,
  );
  await page.getByRole('combobox', { name: 'Presets' }).selectOption('The defaults for this data');
  await expect(page.getByRole('tab', { name: 'Fitted' })).toBeHidden();
});
