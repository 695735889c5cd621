import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { protectSources } from '#export/protect-sources';
import { scratchFolder } from '../support/scratch';

const root = scratchFolder();
const folder = join(root, 'studies');
for (const name of ['studies/ticks', 'raw']) {
  mkdirSync(join(root, name), { recursive: true });
  writeFileSync(join(root, name, 'day1.csv'), '');
}
symlinkSync(join(folder, 'ticks'), join(folder, 'link'), 'junction');

function writing(entry, output) {
  const study = { format: 1, instruments: { own: { files: [entry] } } };
  return protectSources({ path: null, folder, study }, [join(folder, output)]);
}

test.each([
  ['ticks', 'ticks/bars.parquet'],
  ['ticks', 'link/bars.csv'],
  ['ticks/*.csv', 'ticks/bars.csv'],
  ['**/*.csv', 'results/new/bars.csv'],
  ['./{ticks,results}/*.csv', 'results/bars.csv'],
  ['../raw/*', '../raw/bars.csv'],
])('files given as %s would take in %s, so it is refused', async (entry, output) => {
  await expect(writing(entry, output)).rejects.toThrow(/would be read as data next time/);
});

test.each([
  ['ticks', 'ticks/results/bars.csv'],
  ['ticks', 'ticks/spy.study.json'],
  ['ticks/*.csv', 'ticks/bars.parquet'],
  ['ticks/day*.csv', 'ticks/bars.csv'],
  ['ticks/day1.csv', 'ticks/bars.csv'],
  ['**/*.csv', '../bars.csv'],
])('files given as %s leave %s free', async (entry, output) => {
  await expect(writing(entry, output)).resolves.toBeUndefined();
});
