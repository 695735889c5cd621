import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SMALL_STUDY, test } from './workstation';

test('unsaved work is offered after the program is killed', async ({ start, folder }) => {
  const first = await start(SMALL_STUDY);
  await first.stage('Labels').click();
  await first.enter('Profit', '1.2345');
  const workspace = join(folder, 'workspace');
  const isKept = () =>
    readdirSync(workspace).some(
      (name) => name.endsWith('.json') && readFileSync(join(workspace, name), 'utf8').includes('1.2345'),
    );
  await expect.poll(isKept).toBe(true);
  await first.kill();

  const { page, button, stage, field, current } = await start();
  await button('Restore').click();
  await stage('Labels').click();
  await expect(field('Profit').getByRole('textbox')).toHaveValue('1.2345');
  await current('Labels');
  await button('Save the study').click();
  await expect(page).toHaveTitle('test – Tickwright');
  expect(JSON.parse(readFileSync(first.studyPath, 'utf8')).labels.profit).toBe(1.2345);
});

test('training shows its curves as it goes, can be cancelled, and can be run again', async ({ start }) => {
  const { page, stage, button, enter, current } = await start({
    ...SMALL_STUDY,
    bars: { type: 'tick', threshold: 5 },
    events: { type: 'everyBar' },
    models: { slow: { type: 'gradientBoosting', trees: 10_000, leaves: 255 } },
  });
  await stage('Models').click();
  await button('Train').click();
  await expect(page.getByRole('figure', { name: 'Training curves' }).getByText('validation')).toBeVisible();
  await button('Cancel').click();
  await expect(stage('Models')).toHaveAttribute('data-state', 'idle');

  await enter('Trees', '5');
  await button('Train').click();
  await current('Models');
});

test('the user is told when the engine dies, and on the desktop it is restarted', async ({ start, host }) => {
  const { page, enginePid, enter, hasBars, current } = await start({
    ...SMALL_STUDY,
    bars: { type: 'tick', threshold: 100 },
  });
  await current('Features');
  const killed = await enginePid();
  process.kill(killed, 'SIGKILL');
  if (host === 'browser') return expect(page.getByRole('alert').last()).toContainText('cannot be reached');

  await expect(page.getByRole('alert').last()).toContainText('restarted');
  await enter('Threshold', '1000');
  await hasBars('200');
  expect(await enginePid()).not.toBe(killed);
});
