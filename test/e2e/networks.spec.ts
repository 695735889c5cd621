import { expect, SMALL_STUDY, test } from './workstation';

test("a network's layers are edited beside their shapes, and its curves, backend and importance show", async ({
  start,
}) => {
  const { page, stage, settings, button, current } = await start({
    ...SMALL_STUDY,
    models: { net: { type: 'conv1d', epochs: 3, sequence: { steps: 8 } } },
  });
  await stage('Models').click();
  const layers = settings.getByRole('region', { name: 'Layers' });
  const layer = (name) => layers.getByRole('group', { name, exact: true });
  async function type(within, name, text) {
    await within.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect(layers).toContainText('8 steps × 1 channel × 4');
  await type(settings, 'Timeframes', '1m');
  await expect(layers).toContainText('8 steps × 2 channels × 4');

  await type(layer('Convolution 2'), 'Filters', '4');
  await layer('Convolution 2').getByText('Gives 8 × 4').click();
  await type(layer('Convolution 2'), 'Kernel', '2');
  await layer('Convolution 2').getByRole('button', { name: 'Move up' }).click();
  // Two taps of 8 inputs for each of 4 filters, and their biases.
  await expect(layer('Convolution 1')).toContainText('Gives 8 × 4 · 68 weights');
  await layer('Convolution 2').getByRole('button', { name: 'Remove this layer' }).click();
  await button('Add a dense layer').click();
  await expect(layer('Dense 1')).toContainText('Gives 16 · 528 weights');

  await button('Train').click();
  await current('Models');
  const card = page.getByRole('article', { name: 'net' });
  await expect(card).toContainText(/Trained by TensorFlow\.js on .* backend/);
  await expect(card.getByText('Epoch', { exact: true })).toBeVisible();
  await page.getByRole('radio', { name: 'Importance' }).check();
  await expect(
    page.getByRole('figure', { name: 'Permutation importance' }).getByText('activity', { exact: true }),
  ).toBeVisible();
});

test("a mixture's curves grow as it trains, and its band is scored and drawn on the price", async ({
  start,
}) => {
  const { page, stage, button, current, chart, enter } = await start({
    ...SMALL_STUDY,
    labels: { type: 'forwardReturn' },
    models: { mixture: { type: 'mixtureDensity', epochs: 10_000, earlyStopping: 0 } },
  });
  await stage('Models').click();
  await button('Train').click();
  const card = page.getByRole('article', { name: 'mixture' });
  await expect(card.getByText('Negative log likelihood', { exact: true })).toBeVisible();
  await expect(card).toContainText('Training…');
  await button('Cancel').first().click();

  await enter('Epochs', '3');
  await button('Train').click();
  await current('Models');
  await expect(button('In 90% band')).toBeVisible();
  await page.getByRole('radio', { name: 'Predictions' }).check();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByText('Band of the price')).toBeVisible();
});
