import { randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const OWNER = /^\..*\.(\d+)-[\da-f-]{36}\.tmp$/;

/** A name for a temporary file or folder that tells which process it belongs to. */
export function temporaryName(stem: string): string {
  return `.${stem}.${process.pid}-${randomUUID()}.tmp`;
}

function hasEnded(processId: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes what processes that were killed left half written in a folder. */
export async function sweepLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const owner = OWNER.exec(name)?.[1];
    if (owner && hasEnded(Number(owner))) await rm(join(folder, name), { recursive: true, force: true });
  }
}
