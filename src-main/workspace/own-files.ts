import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Files are named by a key. Anything else is half written, or was put there by the user. */
const OWN_NAME = /^([\da-f]{32}|simulated-[\da-f]{12})\./;

export interface OwnFile {
  name: string;
  path: string;
  bytes: number;
  usedAt: number;
}

/** The finished files that Tickwright keeps in a folder of the workspace. Some may vanish as it looks. */
export async function ownFiles(folder: string): Promise<OwnFile[]> {
  const names = (await readdir(folder)).filter((name) => OWN_NAME.test(name));
  const found = await Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      return stats?.isFile() ? [{ name, path, bytes: stats.size, usedAt: stats.mtimeMs }] : [];
    }),
  );
  return found.flat();
}
