import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { importInstrument } from '#import/import-instrument';
import { segmentBytes, viewSegment } from '#quant/ticks/segment';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from '../support/scratch';

export const resources = { threads: 2, memory: 2 ** 30 };
export const database = new Database(await openWorkspace(scratchFolder()), resources);
afterAll(() => database.close());

export function runSql(sql) {
  return database.use(new AbortController(), (connection) => connection.run(sql));
}

/** Microseconds of an ISO time in UTC. */
export function at(time, microseconds = 0) {
  return Date.parse(`${time}Z`) * 1000 + microseconds;
}

export function lines(...rows) {
  return `${rows.flat().join('\n')}\n`;
}

function readTicks({ index, tickFile }) {
  const { buffer } = new Uint8Array(readFileSync(tickFile));
  let offset = 0;
  const segments = index.segments.map(({ length, firstTick }) => {
    const shape = { length, extra: index.extra };
    return viewSegment(buffer.slice(offset, (offset += segmentBytes(shape))), shape, firstTick);
  });
  const column = (name) => segments.flatMap((segment) => [...segment[name]]);
  const extra = index.extra.map((name) => [name, segments.flatMap((segment) => [...segment.extra[name]])]);
  return {
    ticks: { time: column('time'), price: column('price'), size: column('size'), side: column('side') },
    extra: Object.fromEntries(extra),
  };
}

/** A folder of the user's files, with an empty workspace to import them into. */
export async function desk(contents = {}) {
  const folder = scratchFolder();
  const workspace = await openWorkspace(scratchFolder());
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(contents)) write(name, content);
  const run = async (files, settings = {}, { job = {}, context = {} } = {}) => {
    const imported = await importInstrument(
      { workspace, database, resources, ...context },
      { files, folder, settings },
      { signal: new AbortController().signal, report() {}, ...job },
    );
    return { ...imported, ...readTicks(imported) };
  };
  return { folder, workspace, write, run };
}

export async function importFiles(contents, settings = {}) {
  return (await desk(contents)).run(Object.keys(contents), settings);
}

export function importText(content, settings = {}) {
  return importFiles({ 'trades.csv': content }, settings);
}

/** What `toMatchObject` expects of the user's mistake. */
export function refusal(setting, message) {
  return { name: 'InputError', setting, message: expect.stringMatching(message) };
}
