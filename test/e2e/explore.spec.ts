import { expect, SMALL_STUDY, test } from './workstation';

const formulas = { up: 'high - close', down: 'close - low', span: 'high - low', move: 'roc(close, period)' };

test('features are plotted, searched, correlated, ranked and queried', async ({ start }) => {
  const { page, stage, settings, button } = await start({ ...SMALL_STUDY, features: { formulas } });
  const open = (name) => page.getByRole('tab', { name, exact: true }).click();
  const figure = (name) => page.getByRole('figure', { name, exact: true });
  const table = page.getByRole('tabpanel');
  await stage('Explore').click();
  await expect(figure('Prices, scaled together').locator('svg[aria-label]')).toContainText('sim');

  await open('Dependence');
  await expect(table.getByRole('row', { name: /^span/ })).toContainText('up + down');
  const map = figure('Correlation heat map');
  await map.locator('canvas').hover({ position: { x: 160, y: 5 } });
  await expect(map.getByRole('status')).toHaveText(/1\.000\s+up with up/);
  await page.mouse.wheel(0, -100);
  await button('Show all').click();

  await open('Ranking');
  await expect(page.getByRole('note')).toContainText('leaves out the final test part');
  await table.getByText('move_10').click();
  await expect(figure('Scatter matrix')).toBeVisible();
  await settings.getByRole('searchbox').fill('spa');
  await settings.getByRole('checkbox').check();
  await expect(table.locator('tbody tr')).toHaveCount(3);

  await open('SQL');
  await page.getByLabel('SQL query').fill("SELECT '<b>bold</b>' AS text FROM bars LIMIT 1");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('table', { name: 'Query result' }).getByRole('cell')).toHaveText('<b>bold</b>');
  await page.getByLabel('SQL query').fill('SELECT sum(hash(range)) FROM range(1000000000000000)');
  await button('Run').click();
  await button('Stop').click();
  await expect(page.getByRole('alert')).toHaveText('Cancelled.');
  await page.getByLabel('SQL query').fill('SELECT clse FROM bars');
  await button('Run').click();
  await expect(page.getByRole('alert')).toContainText('"clse" not found');
});
