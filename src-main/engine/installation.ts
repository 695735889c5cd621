import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { version as VERSION } from '../../package.json';

/** The folder of package.json. This file lies two folders down, both as source and once built. */
export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '../..');

export const WORKER_FILE = join(ROOT, 'out/main/worker.cjs');
export const RENDERER_FOLDER = join(ROOT, 'out/renderer');
export const EXAMPLES_FOLDER = join(ROOT, 'resources/examples');
