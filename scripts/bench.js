import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './source-hash.js';

// The jobs are bundled as the product is, so that they time the code that it runs.
await build({ root: ROOT, configFile: join(ROOT, 'test/bench/vite.config.ts'), logLevel: 'warn' });
const args = ['--expose-gc', join(ROOT, 'out/bench/bench.cjs'), ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, args, { cwd: process.env.INIT_CWD, stdio: 'inherit' }).status ?? 1);
