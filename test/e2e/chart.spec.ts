import { execFileSync } from 'node:child_process';
import { expect, SMALL_STUDY, test } from './workstation';

const MEGABYTE = 1e6;

test('the visible dates stay put when the bars change', async ({ start }) => {
  const { page, chart, enter, fact, current } = await start({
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
  await expect(fact('Bars')).toHaveText('10,000');
  expect(Math.abs((await closeOfMiddleBar()) - before)).toBeLessThan(span / 20);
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
  await expect(page.getByText(/\d,\d{3} bars a candle/)).toBeVisible();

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

test('200 changes of the bar slider leave memory flat', async ({ start }) => {
  const { page, field, chart, stage, enginePid } = await start({
    format: 1,
    instruments: { sim: { simulated: { rows: 1_000_000 } } },
    bars: { type: 'dollar', perDay: 200 },
  });
  const devtools = await page.context().newCDPSession(page);
  const slider = field('Bars a day').getByRole('slider');
  let change = 0;

  // Every setting differs from all before it, so that none is answered from the cache.
  async function changeBars(times) {
    const engine = [];
    for (let done = 0; done < times; done++, change++) {
      if (change % 10 === 0) {
        await page.getByText('Advanced').evaluate((summary) => (summary.parentElement.open = true));
        await field('Lookback')
          .getByRole('textbox')
          .fill(`${31 + change / 10}d`);
        await page.keyboard.press('Enter');
      }
      await slider.press(change % 20 < 10 ? 'ArrowRight' : 'ArrowLeft');
      await stage('Features').and(page.locator('[data-state=current]')).waitFor();
      await chart.and(page.locator('[aria-busy=false]')).waitFor();
      if (done >= times - 20) {
        engine.push(1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(await enginePid())])));
      }
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { engine: Math.min(...engine) / MEGABYTE, page: usedSize / MEGABYTE };
  }

  const before = await changeBars(40);
  const after = await changeBars(200);
  for (const part of ['engine', 'page']) {
    console.log(`${part}: ${before[part].toFixed(1)} MB before, ${after[part].toFixed(1)} MB after`);
  }
  expect(after.engine).toBeLessThan(before.engine * 1.2);
  expect(after.page).toBeLessThan(before.page * 1.2);
});
