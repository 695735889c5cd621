import { resolve } from 'node:path';

/** A path under the folder of real market files. */
export function realFile(path) {
  const folder = process.env.TICKWRIGHT_REAL_DATA;
  if (!folder) throw new Error('Set TICKWRIGHT_REAL_DATA to the folder of real market files.');
  return resolve(folder, path);
}
