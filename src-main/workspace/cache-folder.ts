import { createHash } from 'node:crypto';
import { readFile, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ownFiles } from './own-files';
import type { Workspace } from './workspace';
import { writeFileAtomically } from './write-atomically';

export const CACHE_LIMIT_BYTES = 10 * 2 ** 30;
/** A file this fresh may be in use, here or in another process. */
const IN_USE_MS = 60 * 60 * 1000;
const DIGEST_BYTES = 32;

function digestOf(bytes: Uint8Array): Buffer {
  return createHash('sha256').update(bytes).digest();
}

/** Marks a cache file as the last to be removed. */
export function touch(path: string): Promise<void> {
  const now = new Date();
  return utimes(path, now, now);
}

export function storeResult({ cache }: Workspace, key: string, result: unknown): Promise<void> {
  const bytes = serialize(result);
  return writeFileAtomically(join(cache, `${key}.result`), Buffer.concat([digestOf(bytes), bytes]));
}

/** A stored result; undefined if it is absent, damaged, or written by a runtime that this one cannot read. */
export async function loadResult({ cache }: Workspace, key: string): Promise<unknown> {
  const path = join(cache, `${key}.result`);
  try {
    const file = await readFile(path);
    const bytes = file.subarray(DIGEST_BYTES);
    if (!digestOf(bytes).equals(file.subarray(0, DIGEST_BYTES))) return undefined;
    await touch(path);
    return deserialize(bytes);
  } catch {
    return undefined;
  }
}

/** Removes the files that have gone longest unused, until the cache is within its limit. */
export async function trimCache({ cache }: Workspace, limit = CACHE_LIMIT_BYTES): Promise<void> {
  let total = 0;
  for (const { path, bytes, usedAt } of (await ownFiles(cache)).sort((a, b) => b.usedAt - a.usedAt)) {
    total += bytes;
    if (total > limit && Date.now() - usedAt > IN_USE_MS) await rm(path, { force: true });
  }
}
