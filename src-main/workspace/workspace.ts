import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '#shared/input-error';
import { sweepLeftovers } from './leftovers';
import { writeJson } from './write-atomically';

const WORKSPACE_FORMAT = 1;
export const DESK_FILES = { recent: 'recent.json', draft: 'draft.json' };

/** The folders of a workspace. */
export interface Workspace {
  root: string;
  /** The durable copy of each imported file. */
  imports: string;
  /** Whatever can be rebuilt. Its oldest files are removed when it outgrows its limit. */
  cache: string;
  /** Work in progress, such as DuckDB's spilled sorts. */
  scratch: string;
  /** The record of looks at test parts. */
  looks: string;
  /** The manual labels of studies that have no file yet. */
  unsaved: string;
}

/** The JSON in a file, or undefined if there is no such file. */
export async function readJsonIfAny(path: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    if (error instanceof SyntaxError) throw new InputError(`${path} is damaged. Restore or remove it.`);
    throw error;
  }
}

/** Files in a workspace's folders get removed, so a folder of the user's must never be taken for one. */
async function claim(workspace: Workspace, marker: string): Promise<void> {
  const { root, ...folders } = workspace;
  const files = Object.values(DESK_FILES).map((name) => join(root, name));
  const taken = [...Object.values(folders), ...files].find((path) => existsSync(path));
  // Another process may have made the workspace since the marker was looked for.
  if (taken === undefined) await writeJson(marker, { format: WORKSPACE_FORMAT });
  else if (!existsSync(marker)) {
    throw new InputError(
      `${root} is not a workspace, and already holds ${basename(taken)}. Name a new or empty folder with --workspace.`,
    );
  }
}

/** Opens the workspace in a folder, making it if need be. */
export async function openWorkspace(folder: string): Promise<Workspace> {
  const root = resolve(folder);
  const workspace = {
    root,
    imports: join(root, 'imports'),
    cache: join(root, 'cache'),
    scratch: join(root, 'scratch'),
    looks: join(root, 'looks'),
    unsaved: join(root, 'unsaved'),
  };
  const marker = join(root, 'workspace.json');
  const found = (await readJsonIfAny(marker)) as { format?: unknown } | undefined;
  if (found === undefined) await claim(workspace, marker);
  else if (found?.format !== WORKSPACE_FORMAT) {
    throw new InputError(
      `The workspace ${root} is not of format ${WORKSPACE_FORMAT}. Update Tickwright, or pick another with --workspace.`,
    );
  }
  await Promise.all(Object.values(workspace).map((path) => mkdir(path, { recursive: true })));
  await Promise.all(Object.values(workspace).map(sweepLeftovers));
  return workspace;
}
