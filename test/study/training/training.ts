import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { autoType, csvFormat, csvParse } from 'd3-dsv';
import { randomLcg, randomNormal } from 'd3-random';
import { afterAll } from 'vitest';
import { createEngine } from '#engine/engine';
import { scratchFolder } from '../../support/scratch';

/** An engine in a folder of its own, with studies whose bars are the rows of a table that the test makes up. */
export async function workbench(threads = 2) {
  const folder = scratchFolder();
  const { call, close } = await createEngine({ workspace: join(folder, 'workspace'), threads });
  afterAll(close);
  let files = 0;

  /** `rowOf` gets a normal generator and the row's number, and gives its columns; `y` is the label by default. */
  function tableStudy(count, rowOf, settings = {}) {
    const normal = randomNormal.source(randomLcg(0.3))();
    const rows = Array.from({ length: count }, (_, row) => ({
      time: 1_700_000_000 + 60 * row,
      close: 100,
      ...rowOf(normal, row),
    }));
    const file = `table-${files++}.csv`;
    writeFileSync(join(folder, file), csvFormat(rows));
    const names = Object.keys(rows[0]).filter((name) => !['time', 'close', 'y'].includes(name));
    return {
      instruments: {
        table: { files: [file], columns: { time: 'time', close: 'close' }, candleStamp: 'close' },
      },
      bars: { type: 'source' },
      events: { type: 'everyBar' },
      labels: { type: 'formula', formula: 'y > 0' },
      features: { formulas: Object.fromEntries(names.map((name) => [name, name])) },
      models: { model: { type: 'logistic' } },
      ...settings,
    };
  }

  const of = (study) => ({ document: { path: null, folder, study: { format: 1, ...study } } });

  async function run(study, options = {}) {
    const out = join(folder, `run-${files++}`);
    const { report } = await call('run', { ...of(study), out, format: 'csv', ...options });
    const text = (name) => readFileSync(join(out, name), 'utf8');
    return { report, text, rows: (name) => csvParse(text(`${name}.csv`), autoType) };
  }

  return { folder, call, of, tableStudy, run, train: (study) => call('train', of(study)) };
}
