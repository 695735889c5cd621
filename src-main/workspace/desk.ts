import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { StudyDocument } from '#shared/contract';
import { DESK_FILES, type Workspace, readJsonIfAny } from './workspace';
import { writeJson } from './write-atomically';

// What the user was working on: recent studies, and the one not yet saved.

const MOST_RECENT = 10;
const recentSchema = z.array(z.string()).catch([]);

function recentFile({ root }: Workspace): string {
  return join(root, DESK_FILES.recent);
}

export async function readRecent(workspace: Workspace): Promise<string[]> {
  // The list is a convenience, so a damaged one starts again and stops no study.
  return recentSchema.parse(await readJsonIfAny(recentFile(workspace)).catch(() => undefined));
}

export async function rememberRecent(workspace: Workspace, path: string): Promise<void> {
  const recent = new Set([path, ...(await readRecent(workspace))]);
  await writeJson(recentFile(workspace), [...recent].slice(0, MOST_RECENT));
}

/** Writes of the draft must land in the order in which they were asked for. */
let draftWrites: Promise<void> = Promise.resolve();

function draftFile({ root }: Workspace): string {
  return join(root, DESK_FILES.draft);
}

export async function readDraft(workspace: Workspace): Promise<StudyDocument | null> {
  return ((await readJsonIfAny(draftFile(workspace))) as StudyDocument | undefined) ?? null;
}

/** Keeps unsaved work, or with null drops it. */
export function keepDraft(workspace: Workspace, document: StudyDocument | null): Promise<void> {
  const file = draftFile(workspace);
  const write = (): Promise<void> => (document ? writeJson(file, document) : rm(file, { force: true }));
  return (draftWrites = draftWrites.then(write, write));
}
