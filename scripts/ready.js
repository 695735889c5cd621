import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_INPUTS, ROOT, sourceHash } from './source-hash.js';

export const CLI = join(ROOT, 'out/main/cli.cjs');

/**
 * Runs an npm command unless the stamp shows that it has run on these very inputs.
 * @param {{ doing: string, command: string, stamp: string, inputs: string[] }} step
 */
function runIfStale({ doing, command, stamp, inputs }) {
  const stampFile = join(ROOT, stamp);
  const hash = sourceHash(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash) return;
  console.error(`${doing}…`);
  // Standard output is kept for the command that follows, which may print JSON.
  const { status } = spawnSync(`npm ${command}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, hash);
}

/** Installs the dependencies and builds, where either is missing or out of date. */
export function getReady() {
  runIfStale({
    doing: 'Installing dependencies',
    command: 'install --include=dev --ignore-scripts --no-save --loglevel=error',
    stamp: 'node_modules/.installed',
    inputs: ['package-lock.json'],
  });
  runIfStale({ doing: 'Building', command: 'run -s build', stamp: 'out/.built', inputs: BUILD_INPUTS });
}
