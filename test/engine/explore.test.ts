import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { InputError } from '#shared/input-error';
import { terminal } from '../support/command-line';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const { call, close } = await createEngine({
  workspace: join(folder, 'workspace'),
  threads: 2,
  memory: 2 ** 29,
});
afterAll(close);

const normal = randomNormal.source(randomLcg(0.5))();
const [b, c, walk] = range(3).map(() => range(1000).map(normal));
const timeOf = (row, seconds = 0) => new Date(Date.UTC(2024, 0, 1, row, 0, seconds)).toISOString();
const priceAt = (row) => 100 + walk[row];

function fileOf(name, header, rowOf) {
  const path = join(folder, name);
  writeFileSync(path, [header, ...range(1000).map(rowOf)].join('\n'));
  return { files: [path] };
}

function documentOf(name, labelOf) {
  const own = fileOf(name, 'time,close,b,c,y', (row) => [
    timeOf(row),
    priceAt(row),
    b[row],
    c[row],
    labelOf(row),
  ]);
  const study = {
    format: 1,
    instruments: { own },
    bars: { type: 'source' },
    events: { type: 'everyBar' },
    labels: { type: 'formula', formula: 'y > 0' },
    features: { formulas: { fb: 'b', fc: 'c', gap: 'b - c', flat: 'b - b + 2' } },
  };
  return { path: null, folder, study };
}

const isFar = (row) => Number(Math.abs(b[row]) > 0.7);
const document = documentOf('plain.csv', isFar);
const query = (sql, job?) => call('query', { document, sql }, job);

test('a feature that decides the label by its size ranks first, with no correlation', async () => {
  const { columns, rows } = await call('exploreRanking', { document });
  expect([rows, columns[0].name, columns[0].beatsLuck]).toEqual([800, 'fb', true]);
  expect(Math.abs(columns[0].correlation)).toBeLessThan(0.15);
  expect(columns[0].mic).toBeGreaterThan(0.95);
  expect(columns.at(-1)).toEqual({ name: 'flat', correlation: 0, information: 0, mic: 0, beatsLuck: false });
});

test('labels of the final test part change nothing, and earlier ones do', async () => {
  const columns = ['fb', 'label'];
  const everything = (document) => {
    const input = { document, of: 'features', columns };
    return Promise.all([
      call('exploreRanking', { document }),
      call('exploreSeries', { ...input, scaling: 'zScore' }),
      ...['Summary', 'Scatter', 'Autocorrelation', 'Lags', 'Correlations'].map((name) =>
        call(`explore${name}`, input),
      ),
      ...['labels', 'dataset'].map((table) => call('query', { document, sql: `FROM ${table}` })),
    ]);
  };
  const plain = await everything(document);
  expect(await everything(documentOf('late.csv', (row) => (row < 800 ? isFar(row) : 1)))).toEqual(plain);
  const early = await everything(documentOf('early.csv', (row) => (row < 780 ? isFar(row) : 1)));
  early.forEach((result, at) => expect(result).not.toEqual(plain[at]));
  for (const { notes } of plain.slice(0, -2))
    expect(notes.join()).toContain('leaves out the final test part');
});

test("another instrument's price counts from when it was known, though no feature reads it", async () => {
  const trades = (name, seconds) => ({
    ...fileOf(name, 'time,price', (row) => [timeOf(row, seconds), priceAt(row)]),
    spikes: 'off',
  });
  const instruments = { own: trades('own.csv', 0), late: trades('behind.csv', 1) };
  const study = { format: 1, instruments, bars: { type: 'tick', threshold: 1 } };
  const { columns, lags } = await call('exploreLags', { document: { ...document, study }, of: 'returns' });
  expect(columns[0].values[lags.indexOf(-1)]).toBeCloseTo(1, 9);
});

test('an unknown column is answered with the nearest', async () => {
  const input = { document, of: 'features', columns: ['gaps'] };
  await expect(call('exploreSummary', input)).rejects.toThrow('Did you mean "gap"?');
});

test('the label is not ranked against itself', async () => {
  await expect(call('exploreRanking', { document, columns: ['label'] })).rejects.toThrow('Choose a feature');
});

test('the command names dependent and constant columns, and answers a query', () => {
  const shell = terminal();
  shell.write('study.json', document.study);
  const { stdout } = shell.run('explore', 'study.json');
  expect(stdout).toMatch(/^gap +2 +fb − fc$/m);
  expect(stdout).toMatch(/^flat +0 +2 \(constant\)$/m);
  expect(shell.json('explore', 'study.json', '--sql', 'SELECT count(*) FROM bars').rows).toEqual([[1000]]);
});

describe('the SQL console', () => {
  test('joins its tables, and keeps what a number cannot hold as text', async () => {
    const { rows } = await query(`SELECT time, close, fb, 9007199254740993, 1.5, NULL, '<b>' FROM dataset
      JOIN bars USING (bar) WHERE bar = (SELECT min(bar) + 5 FROM dataset)`);
    const [time, ...cells] = rows[0];
    expect(cells).toEqual([priceAt(5), b[5], '9007199254740993', 1.5, null, '<b>']);
    expect(time).toBe(Date.parse(timeOf(6)) * 1000);
  });

  test('starts afresh for each query', async () => {
    await query('DROP VIEW bars; CREATE TABLE kept AS SELECT 1');
    await expect(query('UPDATE bars SET close = 0')).rejects.toThrow(InputError);
    await expect(query('FROM kept')).rejects.toThrow('kept does not exist');
    expect((await query('SELECT count(*) FROM bars WHERE close > 0')).rows).toEqual([[1000]]);
  });

  const files = scratchFolder();
  const [old, fresh] = ['old.csv', 'new.csv'].map((name) => join(files, name));
  writeFileSync(old, 'a\n1\n');

  test.each([
    ['COPY TO', `COPY bars TO '${fresh}'`],
    ['COPY over a file', `COPY bars TO '${old}' (use_tmp_file false)`],
    ['COPY inside WITH', `WITH x AS (COPY bars TO '${fresh}') SELECT 1`],
    ['COPY FROM', `CREATE TABLE t (a INT); COPY t FROM '${old}'`],
    ['read_csv', `FROM read_csv('${old}')`],
    ['read_text', `FROM read_text('${old}')`],
    ['a path as a table', `FROM '${old}'`],
    ['glob', `FROM glob('${files}/*')`],
    ['ATTACH', `ATTACH '${files}/new.db'`],
    ['INSTALL', `INSTALL '${files}/made.duckdb_extension'`],
    ['LOAD', `LOAD '${files}/made.duckdb_extension'`],
    ['EXPORT DATABASE', `EXPORT DATABASE '${files}/export'`],
    ['SET of access', 'SET enable_external_access = true'],
    ['SET of a folder', `SET temp_directory = '${files}'`],
    ['SET of memory', "SET memory_limit = '1GB'"],
  ])('refuses %s', async (_, sql) => {
    await expect(query(sql)).rejects.toThrow(/Permission Error|configuration has been locked/);
    expect([readdirSync(files), readFileSync(old, 'utf8')]).toEqual([['old.csv'], 'a\n1\n']);
  });

  test('has no folder of its own to write in', async () => {
    const settings = ['temp_directory', 'allowed_directories', 'allowed_paths'];
    const { rows } = await query(`SELECT ${settings.map((name) => `current_setting('${name}')`)}`);
    expect(rows).toEqual([['', '[]', '[]']]);
  });

  test('limits rows and memory', async () => {
    const { rows, isCut } = await query('FROM range(1000000000000)');
    expect([rows.length, isCut]).toEqual([10_000, true]);
    await expect(query('SELECT len(list(range)) FROM range(100000000)')).rejects.toThrow('more memory');
  });

  test('can be cancelled', async () => {
    const endless = query('SELECT sum(hash(range)) FROM range(1000000000000000)', {
      signal: AbortSignal.timeout(300),
    });
    await expect(endless).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});
