import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { realFile } from '../support/real-data';
import { expect, test } from './workstation';

test("on FXCM's EUR/USD, the panel shows how many mid-price winners the spread takes away", async ({
  start,
  folder,
}) => {
  const { page, stage, chart, fact, field, button, choose, settings, current } = await start({
    format: 1,
    instruments: { eurusd: { files: [realFile('quotes/lean_fxcm_eurusd')], timeZone: 'UTC-05:00' } },
    bars: { type: 'time', interval: '1m' },
    events: { type: 'everyBar' },
    labels: { type: 'tripleBarrier', profit: 0.0002, stop: 0.0002, unit: 'price', horizon: '10m' },
  });
  const numberIn = async (locator) =>
    Number((await locator.textContent()).trim().split(' ')[0].replaceAll(',', ''));
  async function savedLabels(name) {
    const out = join(folder, name);
    await choose([out], () => button('Save the table as CSV').click());
    await expect(page.getByText(`Wrote ${out}`)).toBeVisible();
    return csvParse(readFileSync(out, 'utf8')).map(({ label }) => label);
  }
  await stage('Labels').click();
  const [winners, lost] = [
    await numberIn(fact('Mid-price winners')),
    await numberIn(fact('Lost to the spread')),
  ];
  console.log(`The spread takes ${lost} of ${winners} mid-price winners.`);

  await page.getByLabel('Show', { exact: true }).selectOption('Lost to the spread');
  await expect.poll(() => numberIn(page.getByLabel('Events shown'))).toBe(lost);
  await chart.press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText(
    'without the spread, it would be',
  );

  // The same events, labelled again with the spread turned off, must tell the same story.
  await page.getByRole('tab', { name: 'Table' }).click();
  expect(await savedLabels('lost.csv')).toHaveLength(lost);
  await page.getByLabel('Show', { exact: true }).selectOption('All events');
  const paying = await savedLabels('paying.csv');
  await settings.getByRole('region', { name: 'Labels' }).getByText('Advanced').first().click();
  await field('Pay the spread').getByRole('checkbox').uncheck();
  await current('Labels');
  const atMid = await savedLabels('mid.csv');
  expect(atMid).toHaveLength(paying.length);
  expect(atMid.filter((label) => label !== '0')).toHaveLength(winners);
  expect(atMid.filter((label, row) => label !== '0' && label !== paying[row])).toHaveLength(lost);
  expect(lost).toBeGreaterThan(winners / 100);
});
