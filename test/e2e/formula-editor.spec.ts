import { expect, SMALL_STUDY, test } from './workstation';

const STUDY = {
  ...SMALL_STUDY,
  instruments: { ...SMALL_STUDY.instruments, other: { simulated: { rows: 200_000, seed: 2 } } },
  bars: { type: 'tick', threshold: 100 },
  labels: { type: 'formula' },
  features: { formulas: { gap: 'close' } },
};

test('a formula is written from the keyboard, with completions, help, and its mistake underlined', async ({
  start,
}) => {
  const { page, stage, field, current } = await start(STUDY);
  const { keyboard } = page;
  const chosen = page.getByRole('option', { selected: true }).and(page.locator('button'));
  await current('Features');
  await stage('Features').click();
  const box = field('gap').getByLabel('gap', { exact: true });

  await box.fill('zs');
  await expect(chosen).toContainText('zScore');
  await keyboard.press('Tab');
  await expect(page.getByRole('tooltip').locator('strong')).toHaveText('series');
  await keyboard.type('close - oth');
  await keyboard.press('Enter');
  await expect(chosen).toContainText('open');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await keyboard.type(', ');
  await expect(page.getByRole('tooltip').locator('strong')).toHaveText('length');
  await keyboard.press('Control+Space');
  await page.getByRole('option', { name: /^period/ }).click();
  await keyboard.type(') + buy_v');
  await expect(chosen).toContainText('buy_volume');
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await expect(box).toHaveValue('zScore(close - other.high, period) + buy_v');
  await expect(field('gap').locator('mark')).toHaveText('buy_v');
  await expect(field('gap').getByRole('alert')).toContainText('Did you mean "buy_volume"');

  await keyboard.type('olume');
  await expect(field('gap').locator('mark')).toBeHidden();
  await keyboard.press('Enter');
  await current('Features');

  await box.fill('lea');
  await expect(chosen).toContainText('leastFracDiff');
  await box.fill('close');
  await stage('Labels').click();
  await field('Formula').getByRole('textbox').fill('lea');
  await expect(chosen).toContainText('lead');
});
