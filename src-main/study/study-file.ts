import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { isSignalsFile } from '#shared/schema/signals';
import type { StudyFile } from '#shared/schema/study';
import { parseJson } from './parse-json';

const MOST_BYTES = 2 ** 20;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a study without checking its settings, so that a wrong one can be mended in the window. */
export async function readStudy(path: string): Promise<StudyDocument> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size > MOST_BYTES)
    throw new InputError(`${path} is not a study, which is a JSON file of up to 1 MB.`);
  const study = parseJson(new TextDecoder().decode(await readFile(path)), path);
  if (!isObject(study)) throw new InputError(`${path} is not a study: it must hold an object in { }.`);
  return { path, folder: dirname(path), study: study as StudyFile };
}

/** A path as a study in this folder spells it. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/') || '.';
}

/** Replaces each path that a study names. It may not be well formed. */
function replacePaths({ instruments, events, labels }: StudyFile, replace: (path: string) => string): void {
  const replaced = (path: unknown): unknown => (typeof path === 'string' ? replace(path) : path);
  const all: unknown[] = isObject(instruments) ? Object.values(instruments) : [];
  for (const instrument of all) {
    if (isObject(instrument) && Array.isArray(instrument.files))
      instrument.files = instrument.files.map(replaced);
  }
  if (events?.type === 'signals' && typeof events.file === 'string') events.file = replace(events.file);
  if (labels?.type === 'tripleBarrier' && typeof labels.side === 'string' && isSignalsFile(labels.side))
    labels.side = replace(labels.side);
}

export function filesOf(study: StudyFile): string[] {
  const files: string[] = [];
  replacePaths(structuredClone(study), (path) => {
    files.push(path);
    return path;
  });
  return files;
}

/** The study as it must be spelled in another folder. */
export function movedStudy<Study extends StudyFile>(study: Study, from: string, to: string): Study {
  const moved = structuredClone(study);
  replacePaths(moved, (path) => (isAbsolute(path) ? path : pathFrom(to, resolve(from, path))));
  return moved;
}
