import { expect, SMALL_STUDY, test } from './workstation';

test('folds show before training, and a tuned, gated k-fold shows its trials, errors, importance and predictions', async ({
  start,
}) => {
  const { page, stage, settings, button, current, enter, chart } = await start({
    ...SMALL_STUDY,
    preprocess: [{ type: 'dissimilarity', threshold: 0.3 }],
  });
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const figure = (name) => page.getByRole('figure', { name, exact: true });
  await stage('Models').click();
  await tab('Folds');
  await settings.getByRole('radio', { name: 'K-fold' }).check();
  await enter('Folds', '3');
  await expect(
    figure('Folds in time')
      .locator('title', { hasText: /^Fold 2: \d+ purged/ })
      .first(),
  ).toBeAttached();

  const boosting = settings.getByRole('region', { name: 'Model boosting' });
  await boosting.getByRole('radio', { name: 'Grid' }).check();
  await boosting.getByRole('textbox', { name: 'Learning rate to try' }).fill('');
  await boosting.getByRole('textbox', { name: 'Leaves to try' }).fill('3, 5');
  await page.keyboard.press('Enter');
  await button('Train').click();
  await current('Models');

  await tab('Scores');
  await expect(page.getByRole('table', { name: 'Trusted scores' })).toBeVisible();
  await page
    .getByRole('table', { name: 'Validation scores' })
    .getByRole('row', { name: /^boosting/ })
    .click();
  await tab('Tuning');
  await expect(page.getByRole('row', { name: /^[012] [35] .* ✓$/ })).toHaveCount(3);
  await page.getByRole('radio', { name: 'Errors' }).check();
  for (const name of ['Confusion matrix', 'ROC', 'Precision-recall', 'Calibration'])
    await expect(figure(name).locator('svg[aria-label]').last()).toBeVisible();
  await page.getByRole('radio', { name: 'Importance' }).check();
  await expect(figure('Gain importance').getByText('rsi', { exact: true })).toBeVisible();
  await tab('Preprocessing');
  await expect(page.getByRole('tabpanel').getByText(/gate rejected .* Most responsible/)).toBeVisible();

  await page.getByRole('radio', { name: 'Predictions' }).check();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByText('Predictions of boosting')).toBeVisible();
});

test('labels that are numbers get a linear model, with its residuals and coefficients', async ({ start }) => {
  const { page, stage, button, current } = await start({
    ...SMALL_STUDY,
    labels: { type: 'forwardReturn', output: 'number' },
  });
  await stage('Models').click();
  await button('Train').click();
  await current('Models');
  await expect(page.getByRole('row', { name: /^linear/ })).toBeVisible();
  await expect(button('MSE')).toBeVisible();
  await page.getByRole('radio', { name: 'Errors' }).check();
  await expect(
    page.getByRole('figure', { name: 'Residuals in time' }).locator('circle').nth(50),
  ).toBeAttached();
  await page.getByRole('radio', { name: 'Importance' }).check();
  await expect(page.getByRole('figure', { name: 'Standardised coefficients' })).toBeVisible();
});
