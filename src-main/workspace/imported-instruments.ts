import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { group, sum } from 'd3-array';
import type { ImportedEntry } from '#shared/results/workspace';
import { contentKey } from './content-key';
import { type OwnFile, ownFiles } from './own-files';
import { type Workspace, readJsonIfAny } from './workspace';
import { writeJson } from './write-atomically';

const ORIGIN_ENDING = '.origin.json';
const ID_LENGTH = 8;

interface Content {
  name: string;
  hash: string;
}

/** One import of an instrument. Copies know only their content, so this tells whose they are. */
export interface Origin {
  name: string;
  /** Absolute files, folders and patterns. */
  sources: string[];
  files: Content[];
  /** The name of its joined ticks in the cache. */
  tickFile: string;
}

export interface ImportedInstrument extends ImportedEntry {
  /** All that the workspace holds of it. */
  paths: string[];
}

type Stored<Record> = Record & { stored: OwnFile[] };

export async function recordOrigin({ imports }: Workspace, origin: Origin): Promise<void> {
  const path = join(imports, contentKey(origin.sources, origin.tickFile) + ORIGIN_ENDING);
  if (!existsSync(path)) await writeJson(path, origin);
}

/** The files of each key, with what their JSON holds. That of a damaged or missing one is left out. */
async function readRecords<Record>(files: OwnFile[]): Promise<Stored<Partial<Record>>[]> {
  const records = [];
  for (const stored of group(files, ({ name }) => name.split('.')[0]).values()) {
    const json = stored.find(({ name }) => name.endsWith('.json'));
    const record = json && (await readJsonIfAny(json.path).catch(() => undefined));
    records.push({ ...(record as Partial<Record>), stored });
  }
  return records;
}

/** Imports that share a source are of one instrument, whose files were added to or changed. */
function byInstrument(origins: Stored<Origin>[]): Stored<Origin>[][] {
  let instruments: Stored<Origin>[][] = [];
  for (const origin of origins) {
    const sources = new Set(origin.sources);
    const same = instruments.filter((earlier) =>
      earlier.some((other) => other.sources.some((source) => sources.has(source))),
    );
    instruments = [...instruments.filter((other) => !same.includes(other)), [origin, ...same.flat()]];
  }
  return instruments;
}

function entryOf(
  name: string,
  sources: string[],
  copies: Stored<object>[],
  rest: string[],
): ImportedInstrument {
  const files = copies.flatMap(({ stored }) => stored);
  return {
    id: contentKey(sources[0] ?? name).slice(0, ID_LENGTH),
    name,
    sources,
    copies: copies.length,
    bytes: sum(files, ({ bytes }) => bytes),
    paths: [...files.map(({ path }) => path), ...rest],
  };
}

/** Every copy in the workspace, by instrument. Those of no instrument go by their file's name. */
export async function importedInstruments({ imports, cache }: Workspace): Promise<ImportedInstrument[]> {
  const files = (await ownFiles(imports)).sort((one, other) => one.usedAt - other.usedAt);
  const isOrigin = ({ name }: OwnFile): boolean => name.endsWith(ORIGIN_ENDING);
  const copies = await readRecords<Content>(files.filter((file) => !isOrigin(file)));
  const origins = (await readRecords<Origin>(files.filter(isOrigin))).filter(
    (origin): origin is Stored<Origin> => origin.sources !== undefined,
  );
  const identity = ({ name, hash }: Partial<Content>): string => `${hash} ${name}`;
  const unclaimed = new Set(copies);

  const instruments = byInstrument(origins).map((versions) => {
    const contents = new Set(versions.flatMap((origin) => origin.files.map(identity)));
    const own = copies.filter((copy) => contents.has(identity(copy)));
    for (const copy of own) unclaimed.delete(copy);
    const sources = [...new Set(versions.flatMap((origin) => origin.sources))].sort();
    const rest = versions.flatMap(({ tickFile, stored }) => [
      join(cache, basename(tickFile)),
      stored[0].path,
    ]);
    return entryOf(versions[0].name, sources, own, rest);
  });
  const strays = [...group(unclaimed, ({ name }) => name ?? 'Unknown')].map(([name, own]) =>
    entryOf(name, [], own, []),
  );
  return [...instruments, ...strays].sort((one, other) => other.bytes - one.bytes);
}
