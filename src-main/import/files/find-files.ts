import { type Stats, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { glob, isDynamicPattern } from 'tinyglobby';
import { InputError } from '#shared/input-error';

/** What a folder is searched for, so that checksums and notes may lie beside the data. */
const DATA_FILE =
  /^(?!\.|readme\b|(manifest|metadata|condition|symbology)\.|.*\b(study|labels)\.json$).*\.(csv|tsv|txt|parquet|json|jsonl|ndjson|feather|arrow|gz|zst|zip)$/i;
const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

export interface SourceFile {
  path: string;
  name: string;
  bytes: number;
  /** Differs whenever the content may differ. */
  version: string;
}

export interface FoundFiles {
  files: SourceFile[];
  /** The names of those that were given more than once. */
  repeated: string[];
}

export function unreadableFile(path: string, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  return new InputError(`${path} cannot be read (${code}). Check its permissions.`, 'files');
}

// Synchronous, as a stat takes microseconds and every change of a setting repeats this search.
function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (ABSENT.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw unreadableFile(path, error);
  }
}

export function sourceFile(path: string): SourceFile {
  const stats = statIfAny(path);
  if (!stats) throw new InputError(`There is no file ${path}. Check its name.`, 'files');
  if (!stats.isFile()) throw new InputError(`${path} is not a regular file. Name a file on disk.`, 'files');
  const version = [path, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  return { path, name: basename(path), bytes: stats.size, version };
}

function filesInFolder(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    throw unreadableFile(folder, error);
  }
  const paths = names.filter((name) => DATA_FILE.test(name)).map((name) => join(folder, name));
  if (paths.length > 0) return paths;
  throw new InputError(
    `The folder ${folder} holds no CSV, Parquet, JSON, Feather or packed file. To search its subfolders, give a pattern such as **/*.csv.`,
    'files',
  );
}

async function pathsOf(entry: string, folder: string): Promise<string[]> {
  const path = resolve(folder, entry);
  const stats = statIfAny(path);
  if (stats?.isDirectory()) return filesInFolder(path);
  if (stats || !isDynamicPattern(entry)) return [path];
  const matches = await glob(entry, { cwd: folder, absolute: true, expandDirectories: false });
  if (matches.length === 0) throw new InputError(`No file matches ${path}. Check the pattern.`, 'files');
  return matches.map((match) => resolve(match));
}

/** Where a folder or a pattern looks for files. */
export interface Search {
  root: string;
  /** Whether it would find a file at this path below the root, written with slashes. */
  finds(path: string): boolean;
}

/** Undefined for the name of one file. */
export function searchOf(entry: string, folder: string): Search | undefined {
  const root = resolve(folder, entry);
  const stats = statIfAny(root);
  if (stats?.isDirectory()) return { root, finds: (path) => !path.includes('/') && DATA_FILE.test(path) };
  if (stats || !isDynamicPattern(entry)) return undefined;
  const { base, glob: rest } = picomatch.scan(entry, { unescape: true });
  return rest ? { root: resolve(folder, base), finds: picomatch(rest) } : undefined;
}

/** The files that these files, folders and patterns name, each once, in the order of their paths. */
export async function findFiles(entries: string[], folder: string): Promise<FoundFiles> {
  const paths = (await Promise.all(entries.map((entry) => pathsOf(entry, folder)))).flat().sort();
  const repeated = new Set(paths.filter((path, at) => path === paths[at - 1]));
  return {
    files: [...new Set(paths)].map(sourceFile),
    repeated: [...repeated].map((path) => basename(path)),
  };
}
