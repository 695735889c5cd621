// Paths are those of the engine's machine, which may use either separator. Every system accepts `/`.

export function fileName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

export function resolvePath(folder: string, path: string): string {
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(path);
  return isAbsolute ? path : `${folder.replace(/[\\/]$/, '')}/${path}`;
}

/** Relative to the folder if it lies within it, so that the two can move together. */
export function pathWithin(folder: string, path: string): string {
  const [start, whole] = [resolvePath(folder, ''), path].map((text) => text.replaceAll('\\', '/'));
  return whole.startsWith(start) ? whole.slice(start.length) : path;
}
