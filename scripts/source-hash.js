import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BUILD_INPUTS = [
  'src-main',
  'src-renderer',
  'src-shared',
  'resources',
  'scripts',
  'electron.vite.config.ts',
  'package.json',
];

/**
 * A digest of the names and contents of these files and folders of the project.
 * @param {string[]} paths
 * @returns {string}
 */
export function sourceHash(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  function add(path) {
    const absolute = join(ROOT, path);
    if (!statSync(absolute).isDirectory()) hash.update(path).update(readFileSync(absolute));
    else for (const name of readdirSync(absolute).sort()) add(`${path}/${name}`);
  }
  paths.forEach(add);
  return hash.digest('hex').slice(0, 16);
}
