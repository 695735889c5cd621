import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { Decisions, LabelEdit, LabelPatch } from '#shared/schema/manual-labels';
import type { Workspace } from '#workspace/workspace';
import { keyText, labelsFileBeside, labelsFileOf, readEdits, writeEdits } from './labels-file';

/** The lock of a process that was killed is taken over after this long. */
const STALE_MS = 5000;
const RETRIES = { retries: 400, factor: 1, minTimeout: 20, maxTimeout: 40, randomize: true };

/** Changes must land in the order in which they were asked for. */
let changes: Promise<unknown> = Promise.resolve();

/** Reads, changes and writes a file while no other process does. A file that cannot be read is not written. */
function changeEdits<Result>(
  path: string,
  change: (edits: Map<string, LabelEdit>) => Result,
): Promise<Result> {
  async function underLock(): Promise<Result> {
    const { default: lockfile } = await import('proper-lockfile');
    await mkdir(dirname(path), { recursive: true });
    const release = await lockfile
      .lock(path, { realpath: false, stale: STALE_MS, retries: RETRIES })
      .catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ELOCKED'
          ? new InputError(`Another process keeps ${path} locked, so the edit was not saved. Try again.`)
          : error;
      });
    try {
      const edits = new Map((await readEdits(path)).map((edit) => [keyText(edit), edit]));
      const result = change(edits);
      await writeEdits(path, [...edits.values()]);
      return result;
    } finally {
      await release();
    }
  }
  const result = changes.then(underLock, underLock);
  changes = result;
  return result;
}

/** Returns the patch that takes this one back. */
function applyPatch(edits: Map<string, LabelEdit>, { event, set }: LabelPatch): LabelPatch {
  const key = keyText(event);
  const { instrument, time, ordinal, ...before } = edits.get(key) ?? (event as LabelEdit);
  const after = Object.entries({ ...before, ...set }).filter(([, value]) => value || value === 0);
  if (after.length > 0) edits.set(key, { ...event, ...Object.fromEntries(after) });
  else edits.delete(key);
  const names = Object.keys(set) as (keyof Decisions)[];
  return { event, set: Object.fromEntries(names.map((name) => [name, before[name] ?? null])) };
}

/** Saves the patches together, and returns those that undo them. */
export async function editLabels(
  workspace: Workspace,
  document: StudyDocument,
  patches: LabelPatch[],
): Promise<LabelPatch[]> {
  const path = labelsFileOf(workspace, document);
  if (!path) throw new InputError('Manual labels are kept beside the study. Save it first.');
  return changeEdits(path, (edits) => patches.map((patch) => applyPatch(edits, patch)).reverse());
}

/**
 * Has `save` write a study to `path`, and takes its manual labels along. They join any that are there, and
 * leave the workspace only once the study is written.
 */
export async function withLabelsCarried(
  workspace: Workspace,
  document: StudyDocument,
  path: string,
  save: () => Promise<void>,
): Promise<void> {
  const [from, to] = [labelsFileOf(workspace, document), labelsFileBeside(path)];
  if (!from || from === to) return save();
  await changes.catch(() => undefined);
  const carried = await readEdits(from);
  if (carried.length > 0)
    await changeEdits(to, (edits) => carried.forEach((edit) => edits.set(keyText(edit), edit)));
  await save();
  if (document.path === null) await rm(from, { force: true });
}
