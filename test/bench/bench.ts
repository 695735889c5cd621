import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT, WORKER_FILE } from '#engine/installation';
import { startServices, stopServices } from '#study/services';
import { openWorkspace } from '#workspace/workspace';
import { barJobs } from './bar-jobs';
import { featureJobs } from './feature-jobs';
import { importJobs } from './import-jobs';
import { labelJobs } from './label-jobs';
import { modelJobs } from './model-jobs';
import { preprocessJobs } from './preprocess-jobs';
import { seriesJobs } from './series-jobs';
import { studyJobs } from './study-jobs';
import { tickJobs } from './tick-jobs';

/** Each job prepares its inputs and returns the function to time, as its namesake in peers/bench.py does. */
const JOBS = {
  ...importJobs,
  ...tickJobs,
  ...barJobs,
  ...labelJobs,
  ...featureJobs,
  ...modelJobs,
  ...preprocessJobs,
  ...seriesJobs,
  ...studyJobs,
};
const THREADS = 2;
const SETTLE_MS = 500;
const USAGE = `Times jobs on ${THREADS} threads and prints a JSON line for each: the best of 3, after a warm-up.

  npm run -s bench -- make FOLDER [ROWS [SEED]]   write the inputs
  npm run -s bench -- run FOLDER [JOB...]         time Tickwright
  npm run -s bench -- compare FOLDER [JOB...]     time the peer too, and give the ratio

make and compare run the Python named by PEER_PYTHON (python3 by default); see docs/performance.md.
Jobs: ${Object.keys(JOBS).join(' ')}`;

function peer(...args) {
  const script = join(ROOT, 'test/bench/peers/bench.py');
  return execFileSync(process.env.PEER_PYTHON ?? 'python3', [script, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

async function measure(timed) {
  // What preparing the inputs left behind, such as an import's buffers, is not the job's to collect.
  globalThis.gc();
  await setTimeout(SETTLE_MS);
  const times = [];
  let note;
  while (times.length < 4) {
    timed.reset?.();
    const start = performance.now();
    note = await timed();
    times.push((performance.now() - start) / 1000);
  }
  return {
    seconds: Number(Math.min(...times.slice(1)).toFixed(4)),
    note: String((typeof note === 'function' ? await note() : note) ?? ''),
  };
}

async function time(folder, names, withPeer) {
  const root = mkdtempSync(join(tmpdir(), 'tickwright-bench-'));
  const services = startServices(
    await openWorkspace(root),
    { threads: THREADS, memory: totalmem() / 2 },
    WORKER_FILE,
    true,
  );
  try {
    for (const job of names) {
      const ours = await measure(await JOBS[job](folder, services.pool, services));
      const theirs = withPeer && !(job in labelJobs) && JSON.parse(peer('run', folder, job));
      const comparison = theirs && {
        peerSeconds: theirs.seconds,
        peerNote: theirs.note,
        ratio: Number((theirs.seconds / ours.seconds).toPrecision(3)),
      };
      console.log(JSON.stringify({ job, ...ours, ...comparison }));
    }
  } finally {
    await stopServices(services);
    rmSync(root, { recursive: true });
  }
}

const [command, folder, ...rest] = process.argv.slice(2);
if (folder && command === 'make') peer(command, folder, ...rest);
else if (folder && ['run', 'compare'].includes(command) && rest.every((job) => job in JOBS)) {
  time(resolve(folder), rest.length > 0 ? rest : Object.keys(JOBS), command === 'compare');
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
