import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { StudyFile } from '#shared/schema/study';

const MOST_BYTES = 2 ** 20;
const MOST_BRACKETS = 2000;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseJson(text: string, path: string): unknown {
  // The parser recurses, and so needs a bound on the nesting.
  if (text.split(/[[{]/).length > MOST_BRACKETS)
    throw new InputError(`${path} has over ${MOST_BRACKETS} brackets, too many for a study.`);
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, disallowComments: true });
  if (errors.length === 0) return json;
  const lines = text.slice(0, errors[0].offset).split('\n');
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  throw new InputError(`${path} is not valid JSON at ${place}: ${cause}. Mend it there.`);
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

/** The study as it must be spelled in another folder. Parts that are not well formed stay as they are. */
export function movedStudy<Study extends StudyFile>(study: Study, from: string, to: string): Study {
  const moved = structuredClone(study);
  for (const instrument of isObject(moved.instruments) ? Object.values(moved.instruments) : []) {
    if (!isObject(instrument) || !Array.isArray(instrument.files)) continue;
    instrument.files = instrument.files.map((file) =>
      typeof file === 'string' && !isAbsolute(file) ? pathFrom(to, resolve(from, file)) : file,
    );
  }
  return moved;
}
