import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SMALL_STUDY, test } from './workstation';

const MEGABYTE = 1e6;
const SWEEP = 40;

test('the visible dates stay put when the bars change', async ({ start }) => {
  const { page, chart, enter, fact, hasBars, current } = await start({
    ...SMALL_STUDY,
    bars: { type: 'tick', threshold: 100 },
  });
  async function closeOfMiddleBar() {
    await current('Bars');
    await expect(chart).toHaveAttribute('aria-busy', 'false');
    await chart.press('Escape');
    await expect(fact('close_time')).toBeHidden();
    await chart.click();
    return Date.parse(await fact('close_time').textContent());
  }

  const lastDate = page.getByLabel('Last visible date');
  await expect(lastDate).not.toHaveValue('');
  const atEnd = await lastDate.inputValue();
  for (let step = 0; step < 20; step++) await chart.press('Shift+ArrowLeft');
  await expect(lastDate).not.toHaveValue(atEnd);
  const before = await closeOfMiddleBar();
  const span =
    Date.parse(await lastDate.inputValue()) -
    Date.parse(await page.getByLabel('First visible date').inputValue());

  await enter('Threshold', '20');
  await hasBars('10,000');
  expect(Math.abs((await closeOfMiddleBar()) - before)).toBeLessThan(span / 20);
});

test('bars that close in the same millisecond each have their place on the chart', async ({
  start,
  folder,
}) => {
  // Threes of trades share an instant.
  const rows = Array.from({ length: 300 }, (_, tick) => [
    1_704_067_200 + 60 * Math.floor(tick / 3),
    100 + tick,
  ]);
  writeFileSync(join(folder, 'tied.csv'), ['time,price', ...rows].join('\n'));
  const { chart, fact, current } = await start({
    format: 1,
    instruments: { tied: { files: ['tied.csv'] } },
    bars: { type: 'tick', threshold: 1 },
  });
  await current('Bars');
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await chart.click();
  const first = Number(await fact('bar').textContent());
  const times = new Set();
  for (let bar = first + 1; bar <= first + 3; bar++) {
    await chart.press('ArrowRight');
    await expect(fact('bar')).toHaveText(String(bar));
    await expect(fact('close')).toHaveText(new RegExp(`^${100 + bar}\\b`));
    times.add(await fact('close_time').textContent());
  }
  expect(times.size).toBeLessThan(3);
});

test('a million bars can be seen whole, and scrolled to the last', async ({ start }) => {
  const instruments = { sim: { simulated: { rows: 1_000_000 } } };
  const { page, button, chart, fact } = await start({
    format: 1,
    instruments,
    bars: { type: 'tick', threshold: 1 },
  });
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await button('All').click();
  await expect(page.getByText(/\d,\d{3} bars a point/).first()).toBeVisible();

  await page.getByRole('tab', { name: 'Table' }).click();
  await page.getByRole('grid').getByRole('row').nth(2).hover();
  await page.mouse.wheel(0, 1e8);
  await page.getByRole('grid').getByText('999,999', { exact: true }).click();
  await expect(fact('bar')).toHaveText('999,999');
});

test('a label chosen in the sorted table, or by keyboard, is explained', async ({ start }) => {
  const { page, stage, chart, button } = await start(SMALL_STUDY);
  const selection = page.getByRole('region', { name: 'Selection' });
  await stage('Labels').click();
  await page.getByRole('tab', { name: 'Table' }).click();
  await button('label').click();
  await page.getByRole('grid').getByText('stop', { exact: true }).first().click();
  await expect(selection).toContainText(/reached the stop .* so the label is −1\./);

  const heading = await selection.getByRole('heading').textContent();
  await chart.press('ArrowRight');
  await expect(selection.getByRole('heading')).not.toHaveText(heading);
});

test('a drag pans the chart, and a click selects a label', async ({ start }) => {
  const { page, stage, chart } = await start(SMALL_STUDY);
  await stage('Labels').click();
  await expect(page.getByText('● Entry')).toBeVisible();
  const firstDate = page.getByLabel('First visible date');
  const before = await firstDate.inputValue();
  const { x, y, width, height } = await chart.boundingBox();
  await page.mouse.move(x + 50, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await firstDate.inputValue()) < before).toBe(true);

  const selection = page.getByRole('region', { name: 'Selection' });
  let down = 40;
  await expect(async () => {
    await page.mouse.click(x + width / 2, y + (down += 15));
    await expect(selection).toContainText('so the label is', { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 30_000 });
});

test('200 changes of the bar slider leave memory flat', async ({ start }) => {
  const { page, field, current, enginePid } = await start({
    ...SMALL_STUDY,
    bars: { type: 'dollar', perDay: 100 },
  });
  const devtools = await page.context().newCDPSession(page);
  await current('Features');
  await field('Bars a day').getByRole('slider').focus();
  const isSettled = () =>
    !document.querySelector('[data-state=running], [data-state=waiting], [aria-busy=true]');

  /** Sweeps the slider up and down, and lets every stage follow each change. */
  async function megabytesAfter(changes) {
    const pid = String(await enginePid());
    const resident = [];
    for (let change = 0; change < changes; change++) {
      await page.keyboard.press(change % SWEEP < SWEEP / 2 ? 'ArrowRight' : 'ArrowLeft');
      await page.waitForFunction(isSettled);
      if (change >= changes - SWEEP)
        resident.push(1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])));
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    // The engine's garbage comes and goes, so its figure is the mean over a sweep.
    return {
      engine: resident.reduce((sum, bytes) => sum + bytes) / SWEEP / MEGABYTE,
      page: usedSize / MEGABYTE,
    };
  }

  const before = await megabytesAfter(2 * SWEEP);
  const after = await megabytesAfter(200);
  for (const part of ['engine', 'page']) {
    console.log(`${part}: ${before[part].toFixed(1)} MB before, ${after[part].toFixed(1)} MB after`);
  }
  expect(after.engine).toBeLessThan(before.engine * 1.2);
  expect(after.page).toBeLessThan(before.page * 1.2);
});
