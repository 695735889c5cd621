import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import {
  type EventKey,
  type LabelEdit,
  MANUAL_LABELS_FORMAT,
  manualLabelsSchema,
} from '#shared/schema/manual-labels';
import { parseSettings } from '#shared/schema/parse-settings';
import { MILLISECOND, type Micros, isoTime } from '#shared/time';
import type { Workspace } from '#workspace/workspace';
import { writeAtomically } from '#workspace/write-atomically';
import { parseJson } from '../parse-json';

export const LABELS_ENDING = '.labels.json';
const MOST_BYTES = 32 * 2 ** 20;

export function labelsFileBeside(study: string): string {
  return study.replace(/(\.study)?\.json$/i, '') + LABELS_ENDING;
}

/** Where a study's manual labels are: beside it, or in the workspace until it has a file. */
export function labelsFileOf({ unsaved }: Workspace, { path, unsavedId }: StudyDocument): string | undefined {
  if (path !== null) return labelsFileBeside(path);
  return unsavedId && join(unsaved, unsavedId + LABELS_ENDING);
}

export function keyText({ instrument, time, ordinal }: EventKey): string {
  return `${time} ${ordinal} ${instrument}`;
}

function microsOf(iso: string): Micros {
  const belowMilliseconds = /\.\d{3}(\d{1,3})/.exec(iso)?.[1] ?? '';
  return Date.parse(iso) * MILLISECOND + Number(belowMilliseconds.padEnd(3, '0'));
}

function checkedEdits(content: unknown): LabelEdit[] {
  const format = (content as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > MANUAL_LABELS_FORMAT)
    throw new InputError(`It is of format ${format}, from a newer Tickwright. Update Tickwright.`);
  const places = new Map<string, number>();
  return parseSettings(manualLabelsSchema, content, 'Its content').edits.map((written, place) => {
    const edit = { ...written, time: microsOf(written.time) };
    if (!Number.isSafeInteger(edit.time))
      throw new InputError(`edits.${place}.time must be within the years 1685 to 2254.`);
    const twin = places.get(keyText(edit));
    if (twin !== undefined)
      throw new InputError(`edits.${twin} and edits.${place} are of one event. Make them one.`);
    places.set(keyText(edit), place);
    return edit;
  });
}

function parseEdits(text: string, path: string): LabelEdit[] {
  const content = parseJson(text, path);
  try {
    return checkedEdits(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path} cannot be used, and is left as it is. ${error.message}`);
  }
}

/** Every call on a study reads its file, which seldom differs from the last. */
let latest: { text: string; edits: LabelEdit[] } | undefined;

/** The edits in a file; none if there is no such file. */
export async function readEdits(path: string): Promise<LabelEdit[]> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!stats) return [];
  if (!stats.isFile() || stats.size > MOST_BYTES)
    throw new InputError(`${path} must be a JSON file of manual labels, of up to 32 MB. Move it away.`);
  const text = new TextDecoder().decode(await readFile(path));
  if (latest?.text !== text) latest = { text, edits: parseEdits(text, path) };
  return latest.edits;
}

function lineOf({ instrument, time, ordinal, add, exclude, label, meaning, note }: LabelEdit): string {
  return JSON.stringify({ instrument, time: isoTime(time), ordinal, add, exclude, label, meaning, note });
}

/** One edit a line, in order of time, so that the file reads and merges well. */
export function writeEdits(path: string, edits: LabelEdit[]): Promise<void> {
  const sorted = [...edits].sort((one, other) => one.time - other.time || one.ordinal - other.ordinal);
  const lines = sorted.map((edit) => `\n    ${lineOf(edit)}`).join(',');
  const text = `{\n  "format": ${MANUAL_LABELS_FORMAT},\n  "edits": [${lines}\n  ]\n}\n`;
  if (Buffer.byteLength(text) > MOST_BYTES)
    throw new InputError(`${path} would pass 32 MB, so the edit was not saved. Remove some edits first.`);
  return writeAtomically(path, async (temporary) => {
    const file = await open(temporary, 'w');
    try {
      await file.writeFile(text);
      // These cannot be computed again, so they must outlast a power cut too.
      await file.sync();
    } finally {
      await file.close();
    }
    latest = { text, edits: sorted };
  });
}
