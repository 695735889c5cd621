import { readSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import xxhash from 'xxhash-wasm';
import type { Job } from '#shared/job';
import { contentKey } from '#workspace/content-key';
import { type Workspace, readJsonIfAny } from '#workspace/workspace';
import { writeJson } from '#workspace/write-atomically';
import { type SourceFile, unreadableFile } from './find-files';

/** Small reads on this thread stay in the processor's cache, and take a third of the time of large ones. */
const READ_BYTES = 2 ** 16;
const READS_PER_TURN = 512;

function digestPath(workspace: Workspace, file: SourceFile): string {
  return join(workspace.cache, `${contentKey('digest', file.version)}.json`);
}

async function hashContent({ path, name, bytes }: SourceFile, job: Job): Promise<string> {
  const hash = (await xxhash()).create64();
  const file = await open(path).catch((error) => Promise.reject(unreadableFile(path, error)));
  try {
    const buffer = new Uint8Array(READ_BYTES);
    for (let reads = 1, length; (length = readSync(file.fd, buffer)) > 0; reads++) {
      hash.update(buffer.subarray(0, length));
      if (reads % READS_PER_TURN > 0) continue;
      job.report({
        stage: 'data',
        doing: `Checking ${name}`,
        fraction: Math.min(1, (reads * READ_BYTES) / bytes),
      });
      await setImmediate();
      job.signal.throwIfAborted();
    }
  } finally {
    await file.close();
  }
  return hash.digest().toString(16).padStart(16, '0');
}

/** The XXH64 of a file's content. The file is read only if it has changed since `rememberDigest`. */
export async function fileDigest(workspace: Workspace, file: SourceFile, job: Job): Promise<string> {
  const remembered = (await readJsonIfAny(digestPath(workspace, file))) as string | undefined;
  return remembered ?? hashContent(file, job);
}

export function rememberDigest(workspace: Workspace, file: SourceFile, digest: string): Promise<void> {
  return writeJson(digestPath(workspace, file), digest);
}
