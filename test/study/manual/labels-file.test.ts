import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { readEdits } from '#study/manual/labels-file';
import { scratchFolder } from '../../support/scratch';

const { call, close } = await createEngine({ workspace: join(scratchFolder(), 'workspace'), threads: 1 });
afterAll(close);

const STUDY = { format: 1, instruments: { sim: { simulated: { rows: 1000 } } } };
const NOON = Date.UTC(2024, 0, 2, 12) * 1000;
const at = (micros, ordinal = 0) => ({ instrument: 'sim', time: NOON + micros, ordinal });
const editsIn = (file) => JSON.parse(readFileSync(file, 'utf8')).edits;

function saved() {
  const folder = scratchFolder();
  const document = { path: join(folder, 'a.study.json'), folder, study: STUDY };
  const edit = (event, set) => call('editLabels', { document, patches: [{ event, set }] });
  return { folder, document, edit, file: join(folder, 'a.labels.json') };
}

test('edits are written one a line, in order of time, to the microsecond', async () => {
  const { edit, file } = saved();
  await edit(at(1007, 2), { exclude: true });
  await edit(at(0), { label: 0, meaning: 'direction' });
  await edit(at(0), { note: 'a "spike"' });
  expect(readFileSync(file, 'utf8').split('\n')).toEqual([
    '{',
    '  "format": 1,',
    '  "edits": [',
    '    {"instrument":"sim","time":"2024-01-02T12:00:00.000Z","ordinal":0,"label":0,"meaning":"direction","note":"a \\"spike\\""},',
    '    {"instrument":"sim","time":"2024-01-02T12:00:00.001007Z","ordinal":2,"exclude":true}',
    '  ]',
    '}',
    '',
  ]);
});

test('a typed file may give an offset, and leave out the ordinal', async () => {
  const { file } = saved();
  const edits = [{ instrument: 'sim', time: '2024-01-02T07:00:00.00102-05:00', label: 1 }];
  writeFileSync(file, `\uFEFF${JSON.stringify({ format: 1, edits })}`);
  expect(await readEdits(file)).toEqual([{ ...at(1020), label: 1 }]);
});

test('undoing an edit takes back its own decisions and no others', async () => {
  const { document, edit, file } = saved();
  const undoLabel = await edit(at(0), { label: -1 });
  const undoNote = await edit(at(0), { note: 'kept' });
  await call('editLabels', { document, patches: undoLabel });
  expect(await readEdits(file)).toEqual([{ ...at(0), note: 'kept' }]);
  await call('editLabels', { document, patches: undoNote });
  expect(editsIn(file)).toEqual([]);
});

test('edits made at once are all kept, and the last on an event wins', async () => {
  const { edit, file } = saved();
  await Promise.all([0, 1, 2, 3, 4, 0].map((event, label) => edit(at(event), { label })));
  expect(editsIn(file).map(({ label }) => label)).toEqual([5, 1, 2, 3, 4]);
});

test('an edit waits for whoever holds the lock, and keeps what they wrote', async () => {
  const { edit, file } = saved();
  const release = await lockfile.lock(file, { realpath: false });
  const waiting = edit(at(1), { note: 'ours' });
  await new Promise((resolve) => setTimeout(resolve, 100));
  const theirs = { instrument: 'sim', time: '2024-01-02T12:00:00Z', note: 'theirs' };
  writeFileSync(file, JSON.stringify({ format: 1, edits: [theirs] }));
  await release();
  await waiting;
  expect(editsIn(file).map(({ note }) => note)).toEqual(['theirs', 'ours']);
});

test('the lock of a process that was killed is taken over', async () => {
  const { edit, file } = saved();
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, 0, 0);
  await edit(at(0), { exclude: true });
  expect(editsIn(file)).toHaveLength(1);
});

const ONE = '{"instrument":"sim","time":"2024-01-02T12:00:00Z","label":1}';
test.each([
  ['cut short', `{"format":1,"edits":[${ONE}`, /a\.labels\.json is not valid JSON at line 1/],
  ['empty', '', /not valid JSON/],
  ['newer', '{"format":2,"layers":[]}', /format 2, from a newer Tickwright/],
  ['misspelt', `{"format":1,"edits":[${ONE.replace('label', 'lable')}]}`, /edits\.0\.lable.*"label"/],
  ['without a zone', `{"format":1,"edits":[${ONE.replace('Z', '')}]}`, /edits\.0\.time must be a time/],
  ['of two minds', `{"format":1,"edits":[${ONE},${ONE}]}`, /edits\.0 and edits\.1 are of one event/],
  ['nested without end', '['.repeat(100_000), /nested over 100 deep/],
])('a file that is %s is refused and left as it is', async (_, text, message) => {
  const { edit, file } = saved();
  writeFileSync(file, text);
  await expect(edit(at(5), { label: 1 })).rejects.toThrow(message);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test("an example's edits outlast the cache and the imports, and move beside it when it is saved", async () => {
  const { folder, file } = saved();
  const example = async () => (await call('home', {})).examples[0].document;
  await call('editLabels', { document: await example(), patches: [{ event: at(0), set: { label: 1 } }] });
  await call('clearCache', {});
  await call('removeImports', { imports: 'all' });
  await call('saveStudy', { document: await example(), path: join(folder, 'a.study.json') });
  expect(editsIn(file)).toMatchObject([{ label: 1 }]);
  await call('saveStudy', { document: await example(), path: join(folder, 'b.study.json') });
  expect(existsSync(join(folder, 'b.labels.json'))).toBe(false);
});

test('Save As copies the edits, and keeps those that were there', async () => {
  const [from, to] = [saved(), saved()];
  await from.edit(at(0), { note: 'carried' });
  await to.edit(at(1), { note: 'there before' });
  await call('saveStudy', { document: from.document, path: to.document.path });
  expect(editsIn(to.file).map(({ note }) => note)).toEqual(['carried', 'there before']);
  expect(editsIn(from.file)).toHaveLength(1);
});

test('a study is never saved over manual labels', async () => {
  const { document, edit, file } = saved();
  await edit(at(0), { label: 1 });
  await expect(call('saveStudy', { document, path: file })).rejects.toThrow(/kept for manual labels/);
});

test('edits that would make the file too large to read are refused, and the earlier ones kept', async () => {
  const { document, edit, file } = saved();
  await edit(at(0), { label: 1 });
  const set = { note: '€'.repeat(2000) };
  const patches = Array.from({ length: 6000 }, (_, micros) => ({ event: at(micros), set }));
  await expect(call('editLabels', { document, patches })).rejects.toThrow(/would pass 32 MB/);
  expect(await readEdits(file)).toEqual([{ ...at(0), label: 1 }]);
});
