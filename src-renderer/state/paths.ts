// Paths are those of the engine's machine, which may use either separator. Every system accepts `/`.

export function fileName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

export function resolvePath(folder: string, path: string): string {
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(path);
  return isAbsolute ? path : `${folder.replace(/[\\/]$/, '')}/${path}`;
}
