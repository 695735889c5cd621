import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '#engine/installation';
import { inNewWorkspace } from './import-jobs';

function runStudy(folder, workspace, threads) {
  const options = [
    '--workspace',
    workspace,
    '--out',
    join(workspace, 'run'),
    '--threads',
    String(threads),
    '--json',
  ];
  const output = execFileSync(
    process.execPath,
    [join(ROOT, 'out/main/cli.cjs'), 'run', join(folder, 'study.json'), ...options],
    { stdio: 'pipe' },
  );
  return () => {
    const { bars, labels, models } = JSON.parse(output);
    return `${bars.count} bars, ${labels.count} events, accuracy ${models.boost.metrics.accuracy.toFixed(3)}`;
  };
}

export const studyJobs = {
  'study-first': (folder, { threads }, { workspace }) =>
    inNewWorkspace(workspace, (root) => runStudy(folder, root, threads)),

  'study-again'(folder, { threads }, { workspace }) {
    const imported = mkdtempSync(join(workspace.scratch, 'again-'));
    runStudy(folder, imported, threads);
    return () => {
      const cache = join(imported, 'cache');
      for (const name of readdirSync(cache)) if (name.endsWith('.result')) rmSync(join(cache, name));
      return runStudy(folder, imported, threads);
    };
  },
};
