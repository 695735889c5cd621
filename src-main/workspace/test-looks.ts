import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FullStudy } from '#shared/schema/study';
import { type Workspace, readJsonIfAny } from './workspace';
import { writeJson } from './write-atomically';

/** One scoring of a locked test part. */
interface Look {
  format: 1;
  time: string;
  /** The digests of the instrument's files, by which the record follows it when files are added or moved. */
  files: string[];
  study: FullStudy;
}

export function recordLook({ looks }: Workspace, files: string[], study: FullStudy): Promise<void> {
  const look: Look = { format: 1, time: new Date().toISOString(), files, study };
  return writeJson(join(looks, `${randomUUID()}.json`), look);
}

/** How many looks were at data that shares a file with this. */
export async function countLooks({ looks }: Workspace, files: string[]): Promise<number> {
  const names = (await readdir(looks)).filter((name) => name.endsWith('.json'));
  const records = (await Promise.all(names.map((name) => readJsonIfAny(join(looks, name))))) as (
    Look | undefined
  )[];
  return records.filter((look) => look?.files.some((file) => files.includes(file))).length;
}
