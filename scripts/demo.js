import { spawnSync } from 'node:child_process';
import { CLI, getReady } from './ready.js';
import { ROOT } from './source-hash.js';

const STUDY = 'resources/examples/sample.study.json';

getReady();
for (const command of [
  ['run', STUDY, '--out', 'demo-output'],
  ['export', STUDY, '--model', 'logistic', '--out', 'demo-output/model'],
]) {
  const { status } = spawnSync(process.execPath, [CLI, ...command, ...process.argv.slice(2)], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
