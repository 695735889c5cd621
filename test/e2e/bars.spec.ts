import { expect, SMALL_STUDY, test } from './workstation';

const STUDY = { ...SMALL_STUDY, bars: { type: 'dollar', perDay: 100 } };

const chartOf = (page, type) => page.getByRole('region', { name: `${type} bars`, exact: true });
const comparison = (page) => page.getByRole('table', { name: 'Comparison' });
const atRest = (page) => expect(page.locator('[aria-busy=true], [data-stale=true]')).toHaveCount(0);

test("stacked types follow one size, are compared, and become the study's by a click", async ({ start }) => {
  const { page, settings, enter, button, clipboard } = await start(STUDY);
  await page.getByLabel('Compare with').selectOption('Tick imbalance');
  await expect(chartOf(page, 'Tick imbalance')).toContainText(/by a bound.*Threshold\s+—\s+\d/s);
  await expect(comparison(page).getByRole('row', { name: /^Tick imbalance/ })).toBeVisible();
  await expect(page.getByText(/^On these dates, .* normal/)).toBeVisible();

  await enter('Bars a day', '48');
  await expect(chartOf(page, 'Time')).toContainText(/4[78](\.\d)? a day/);
  await button('Copy the comparison as a command').click();
  await expect.poll(clipboard).toMatch(/compare sample.csv --types dollar\S+tickImbalance --per-day 48/);

  await chartOf(page, 'Tick imbalance').getByRole('button', { name: 'Use in the study' }).click();
  await expect(settings.getByRole('radio', { name: 'Tick imbalance' })).toBeChecked();
  await expect(chartOf(page, 'Dollar').getByRole('button', { name: 'Use in the study' })).toBeVisible();
  await settings.getByRole('radio', { name: 'Volume run' }).click();
  await expect(chartOf(page, 'Volume run')).toContainText('In the study');
  await expect(chartOf(page, 'Tick imbalance')).toBeHidden();

  await page.getByRole('tab', { name: 'Plots' }).click();
  for (const name of ['Density of returns', 'Q-Q', 'Bars a day'])
    await expect(page.getByRole('figure', { name }).locator('path[d*=L]').last()).toBeAttached();
  await page.getByRole('tab', { name: 'Inside bars' }).click();
  await expect(page.getByRole('table', { name: /^As prices/ })).toContainText(/mean correlation (0\.9|1\.0)/);
});

test('four charts in a low window keep their height, and the table owns up to settings that it ignores', async ({
  start,
}) => {
  const { page } = await start({ ...SMALL_STUDY, bars: { type: 'tickRun', perDay: 100, rule: 'ewma' } });
  await expect(page.getByText(/only the lookback and update apply/)).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 720 });
  const add = page.getByLabel('Compare with');
  for (const type of ['Volume', 'Volume run']) if (await add.isVisible()) await add.selectOption(type);
  const charts = page.getByRole('application');
  await expect(charts).toHaveCount(4);
  for (const chart of await charts.all())
    await expect.poll(async () => (await chart.boundingBox()).height).toBeGreaterThan(160);
});

test('charts share their dates and cursor, and a click on any shows the ticks of a bar', async ({
  start,
}) => {
  const { page, chart, fact } = await start(STUDY);
  const timeChart = chartOf(page, 'Time').getByRole('application');
  const dateOf = async (label) => Date.parse(await page.getByLabel(label).inputValue());
  await expect(timeChart).toBeVisible();
  await atRest(page);

  const firstBefore = await dateOf('First visible date');
  for (let step = 0; step < 10; step++) await chart.press('Shift+ArrowLeft');
  await expect.poll(() => dateOf('Last visible date')).toBeLessThan(firstBefore);
  await expect(async () => {
    await timeChart.click();
    const closed = Date.parse(await fact('close_time').textContent());
    expect(closed).toBeGreaterThan(await dateOf('First visible date'));
    expect(closed).toBeLessThan(await dateOf('Last visible date'));
  }).toPass();
  await expect(page.getByRole('figure', { name: /^Time bar [\d,]+: [\d,]+ ticks/ })).toBeVisible();
  await expect(chartOf(page, 'Dollar').getByRole('img', { name: 'Linked cursor' })).toBeAttached();

  await page.getByRole('radio', { name: 'Quartile boxes' }).click();
  await expect(chartOf(page, 'Time')).toContainText(/Median\s+\d/);
  for (const overlay of ['Overlay a shifted series', 'Growing bars behind the cursor']) {
    await page.getByLabel(overlay).check();
    await chart.hover();
    await atRest(page);
  }
  await page.getByRole('button', { name: 'All', exact: true }).click();
  await expect(chartOf(page, 'Dollar')).toContainText('Zoom in for the shifted series');
});
