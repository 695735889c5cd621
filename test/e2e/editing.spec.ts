import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SMALL_STUDY, test } from './workstation';

test('an error shows beside its setting, spares earlier stages, and goes when mended', async ({ start }) => {
  const { stage, field, enter, current } = await start(SMALL_STUDY);
  await stage('Labels').click();
  await enter('Stop', '-1');
  await expect(field('Stop').getByRole('alert')).toContainText('must be above 0');
  await expect(stage('Labels')).toHaveAttribute('data-state', 'failed');
  await current('Bars');

  await enter('Stop', '2');
  await current('Labels');
  await expect(field('Stop').getByRole('alert')).toBeHidden();

  await stage('Features').click();
  await field('rsi').getByLabel('rsi', { exact: true }).fill('rsi(clos, 5)');
  await field('rsi').getByLabel('rsi', { exact: true }).press('Enter');
  await expect(field('rsi').getByRole('alert')).toContainText('close');
});

test('a whole drag of a slider is one step to undo and redo', async ({ start }) => {
  const { page, field, hasBars, current, button } = await start({
    ...SMALL_STUDY,
    bars: { type: 'tick', threshold: 100 },
  });
  await hasBars('2,000');
  const { x, y, width, height } = await field('Threshold').getByRole('slider').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 12 });
  await page.mouse.up();
  await current('Bars');
  await hasBars('40,000');

  await page.keyboard.press('ControlOrMeta+z');
  await hasBars('2,000');
  await expect(button('Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(field('Threshold').getByRole('textbox')).toHaveValue('5');
});

test('switching the unit keeps the barriers about as wide', async ({ start }) => {
  const { stage, settings, fact, current } = await start(SMALL_STUDY);
  await stage('Labels').click();
  const timeouts = async () => parseFloat(await fact('Timeout').textContent());
  const before = await timeouts();
  const barriers = settings.getByRole('region', { name: 'Labels' });
  for (const unit of ['return', 'price']) {
    await barriers.getByRole('combobox', { name: 'Unit' }).selectOption(unit);
    await expect(barriers.getByRole('textbox', { name: 'Profit' })).not.toHaveValue('1');
    await current('Labels');
    expect(Math.abs((await timeouts()) - before)).toBeLessThan(20);
  }
});

test('the copied command runs in a shell, whatever the study is named', async ({ start, folder }) => {
  const { page, button, choose, enter, clipboard } = await start({
    ...SMALL_STUDY,
    bars: { type: 'tick', threshold: 100 },
  });
  await enter('Threshold', '1,000');
  const name = `Ann's $HOME "study"`;
  await choose([join(folder, `${name}.json`)], () => page.keyboard.press('ControlOrMeta+Shift+s'));
  await expect(page).toHaveTitle(`${name} – Tickwright`);
  await button('Copy as command').click();
  await expect(page.getByText('Copied:')).toBeVisible();

  const CLI = join(import.meta.dirname, '../../out/main/cli.cjs');
  execFileSync('sh', ['-c', `tickwright() { node "$CLI" "$@"; }; ${await clipboard()}`], {
    cwd: folder,
    env: { ...process.env, CLI, TICKWRIGHT_WORKSPACE: join(folder, 'workspace') },
    stdio: 'pipe',
  });
  const report = JSON.parse(readFileSync(join(folder, `${name}-results`, 'report.json'), 'utf8'));
  expect(report.bars.count).toBe(200);
});
