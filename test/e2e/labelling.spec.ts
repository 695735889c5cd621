import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, SMALL_STUDY, test } from './workstation';

const selectionOf = (page) => page.getByRole('region', { name: 'Selection' });

async function selectFirst({ page, stage, chart, current }, kind) {
  await stage('Labels').click();
  await current('Labels');
  await page.getByLabel('Show', { exact: true }).selectOption(kind);
  await chart.press('ArrowRight');
  const heading = selectionOf(page).getByRole('heading');
  await expect(heading).toContainText('Event at bar');
  return (await heading.textContent()).replace(/\D/g, '');
}

test('a corrected label outlasts a kill, and is in the exported file', async ({ start, folder }) => {
  const first = await start(SMALL_STUDY);
  const bar = await selectFirst(first, 'Stop');
  await first.page.keyboard.press('1');
  await first.page.keyboard.press('n');
  await first.page.keyboard.type('=bad tick, 1x');
  await first.page.keyboard.press('Enter');
  await expect(selectionOf(first.page).getByLabel('Note')).toHaveAttribute('title', '=bad tick, 1x');
  await first.kill();

  const { page, stage, button, choose } = await start(SMALL_STUDY);
  await stage('Labels').click();
  await page.getByRole('tab', { name: 'Edits 1' }).click();
  await page.getByRole('gridcell', { name: '=bad tick, 1x' }).click();
  await expect(selectionOf(page)).toContainText('so the computed label is −1. You set it to +1.');

  const out = join(folder, 'labels.csv');
  await page.getByRole('tab', { name: 'Table' }).click();
  await choose([out], () => button('Save the table as CSV').click());
  await expect(page.getByText(`Wrote ${out}`)).toBeVisible();
  expect(csvParse(readFileSync(out, 'utf8')).filter(({ manual }) => manual === 'true')).toMatchObject([
    { bar, label: '1', computed_label: '-1', note: "'=bad tick, 1x" },
  ]);
  expect(existsSync(`${out}.columns.txt`)).toBe(true);
});

test('quick keys each act on their own event, and undo in turn with the settings', async ({
  start,
  folder,
}) => {
  const running = await start(SMALL_STUDY);
  const { page, chart, field, enter, current } = running;
  const selection = selectionOf(page);
  const edits = () => JSON.parse(readFileSync(join(folder, 'test.labels.json'), 'utf8')).edits;
  const bar = await selectFirst(running, 'All events');
  await field('Profit').getByRole('slider').press('ArrowRight');
  await enter('Profit', '1.5');
  await current('Labels');
  expect((await selection.getByRole('heading').textContent()).replace(/\D/g, '')).toBe(bar);

  await chart.focus();
  for (const key of ['-', 'ArrowRight', 'x', 'j', '0']) await page.keyboard.press(key);
  await expect(page.getByRole('tab', { name: 'Edits 3' })).toBeVisible();
  expect(edits()).toMatchObject([{ label: -1 }, { exclude: true }, { label: 0 }]);

  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  await expect(field('Profit').getByRole('textbox')).not.toHaveValue('1.5');
  await expect.poll(edits).toEqual([]);
  for (let step = 0; step < 2; step++) await page.keyboard.press('Control+Shift+z');
  await expect(field('Profit').getByRole('textbox')).toHaveValue('1.5');
  await expect.poll(edits).toMatchObject([{ label: -1 }]);

  // Back to the nearest bar that is no event.
  await expect(async () => {
    await page.keyboard.press(',');
    await expect(selection).toContainText('not an event', { timeout: 1000 });
  }).toPass();
  await page.keyboard.press('a');
  await expect(selection).toContainText('You added this event.');

  await enter('Threshold', '1000');
  await page.getByRole('tab', { name: 'Edits 2 (1 unmatched)' }).click();
  await running.button('Remove the unmatched').click();
  await expect.poll(edits).toMatchObject([{ add: true }]);
});

test('a file of signals is picked, and named relative to the study', async ({ start, folder }) => {
  const { page, stage, button, choose, field, fact } = await start(SMALL_STUDY);
  await stage('Labels').click();
  await expect(page.getByLabel('First visible date')).not.toHaveValue('');
  const time = (await page.getByLabel('First visible date').inputValue()).replace(' ', 'T');
  const file = join(folder, 'signals.csv');
  writeFileSync(file, `time\n1999-01-01T00:00:00Z\n${time}:00Z\n`);
  await page.getByRole('radio', { name: 'Signals' }).click();
  await choose([file], () => button('Pick a file of signals').click());
  await expect(field('File').getByRole('textbox')).toHaveValue('signals.csv');
  await expect(fact('Labelled')).toHaveText('1');
  await expect(fact('Signals before the data')).toHaveText('1');
});

test('every type of label is drawn, and explained', async ({ start }) => {
  const running = await start(SMALL_STUDY);
  const { page, settings } = running;
  await selectFirst(running, 'All events');
  await expect(page.getByRole('figure', { name: /^Ticks of the event/ })).toBeVisible();
  await expect(page.getByText('−threshold')).toBeVisible();
  await page.getByRole('tab', { name: 'Over time' }).click();
  for (const [type, reason, plot] of [
    ['Forward return', /the price went to .* a (rise|fall) of/, 'Labels over time'],
    ['Extrema', /within 5 bars on each side/, 'Class balance over time'],
    ['Forward mean', /the mean of close is/, 'Labels over time'],
    ['Trend scan', /is the clearest, with a t-value/, 'Class balance over time'],
    ['Formula', /reads 10 bars ahead/, 'Class balance over time'],
  ]) {
    await settings.getByRole('region', { name: 'Labels' }).getByLabel('Type').selectOption({ label: type });
    await expect(selectionOf(page)).toContainText(reason);
    await expect(page.getByRole('figure', { name: plot })).toBeVisible();
  }
});

test("a renamed instrument's edits can follow it", async ({ start, folder }) => {
  const file = join(folder, 'test.labels.json');
  const [first, second] = ['2024-01-02T15:00:00.000Z', '2024-01-02T16:00:00.000Z'];
  const edits = [
    { instrument: 'old', time: first, ordinal: 0, label: 0, note: 'moved' },
    { instrument: 'old', time: second, ordinal: 0, label: 1 },
    { instrument: 'sim', time: second, ordinal: 0, label: -1 },
  ];
  writeFileSync(file, JSON.stringify({ format: 1, edits }));
  const saved = () => JSON.parse(readFileSync(file, 'utf8')).edits;
  const { page, stage, button } = await start(SMALL_STUDY);
  await stage('Labels').click();
  await page.getByRole('tab', { name: /^Edits 3/ }).click();
  await button("Move old's to sim").click();
  await expect.poll(saved).toEqual([{ ...edits[0], instrument: 'sim' }, edits[1], edits[2]]);
  await page.keyboard.press('Control+z');
  await expect.poll(saved).toEqual(edits);
});
