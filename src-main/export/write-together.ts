import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryName } from '#workspace/leftovers';

/**
 * Has `write` make files in a hidden folder, and moves them into `folder` only if it succeeds. A failure then
 * leaves an earlier set of files whole, and not mixed with part of the new one.
 */
export async function writeTogether<Result>(
  folder: string,
  write: (staging: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(folder, { recursive: true });
  const staging = join(folder, temporaryName('files'));
  await mkdir(staging);
  try {
    const result = await write(staging);
    await Promise.all(
      (await readdir(staging)).map((name) => rename(join(staging, name), join(folder, name))),
    );
    return result;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** As `Promise.all`, but a failure is passed on only once all have ended and cleaned up. */
export async function allEnded<Work extends Promise<unknown>[]>(
  ...work: Work
): Promise<{ [At in keyof Work]: Awaited<Work[At]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
