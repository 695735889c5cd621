import { statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { touch } from './cache-folder';
import type { Workspace } from './workspace';

function markPath({ root }: Workspace): string {
  return join(root, 'last-removal');
}

/** When any process last removed a file on request, in milliseconds since 1970; 0 if none has. */
export function lastRemoval(workspace: Workspace): number {
  return statSync(markPath(workspace), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Takes no lock: work that loses a file sees by `lastRemoval` that it should start again. */
export async function removeFiles(workspace: Workspace, paths: string[]): Promise<void> {
  // A full disk is the very reason to remove files, so a mark that cannot be made must not stop it.
  await writeFile(markPath(workspace), '').catch(() => undefined);
  for (const path of paths) {
    await touch(markPath(workspace)).catch(() => undefined);
    await rm(path, { force: true });
  }
}
