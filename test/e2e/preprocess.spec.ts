import { readFileSync } from 'node:fs';
import { expect, SMALL_STUDY, test } from './workstation';

test('preprocessing steps are added, set, reordered, removed and saved', async ({ start }) => {
  const { page, stage, settings, field, enter, current, studyPath } = await start(SMALL_STUDY);
  await stage('Models').click();
  for (const label of ['PCA', 'Dissimilarity gate', 'Robust scaling']) {
    await settings.getByLabel('Add a step').selectOption({ label });
  }
  await enter('Threshold', '-1');
  await expect(field('2. Dissimilarity gate').getByRole('alert')).toContainText('must be above 0');
  await current('Features');
  await enter('Threshold', '0.9');

  await field('3. Robust scaling').getByRole('button', { name: 'Move up' }).click();
  await expect(field('2. Robust scaling').getByRole('button', { name: 'Move up' })).toBeFocused();
  await page.keyboard.press('Enter');
  await field('2. PCA').getByRole('button', { name: 'Remove this step' }).click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => JSON.parse(readFileSync(studyPath, 'utf8')).preprocess)
    .toEqual([{ type: 'robust' }, { type: 'dissimilarity', threshold: 0.9 }]);
});

test('a misspelt step is shown as a mistake, and left as it is', async ({ start }) => {
  const { stage, field } = await start({ ...SMALL_STUDY, preprocess: [{ type: 'pcaa' }] });
  await stage('Models').click();
  await expect(field('1. Unknown step').getByRole('alert')).toContainText('pcaa');
});
