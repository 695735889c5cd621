import pLimit, { type LimitFunction } from 'p-limit';
import { trimCache } from '#workspace/cache-folder';
import { Database } from '#workspace/database';
import { removeFiles } from '#workspace/removal';
import { MEMORY_SHARES, type Resources } from '#workspace/resources';
import { SegmentCache } from '#workspace/segment-cache';
import type { Workspace } from '#workspace/workspace';
import { WorkerPool } from './pool/worker-pool';
import { SharedJobs } from './shared-jobs';
import { StageCache } from './stage-cache';

/** What all studies of one engine share. */
export interface Services {
  workspace: Workspace;
  resources: Resources;
  database: Database;
  pool: WorkerPool;
  /** Lets as many folds train at once as there are threads, since each holds a copy of its rows. */
  foldTurns: LimitFunction;
  segments: SegmentCache;
  jobs: SharedJobs;
  cache: StageCache;
}

export function startServices(
  workspace: Workspace,
  resources: Resources,
  workerFile: string,
  keepTicks: boolean,
): Services {
  const jobs = new SharedJobs();
  return {
    workspace,
    resources,
    jobs,
    database: new Database(workspace, resources),
    pool: new WorkerPool(workerFile, resources.threads, resources.memory),
    foldTurns: pLimit(resources.threads),
    segments: new SegmentCache(keepTicks ? resources.memory * MEMORY_SHARES.segments : 0, (path) =>
      removeFiles(workspace, [path]),
    ),
    cache: new StageCache(workspace, jobs, resources.memory * MEMORY_SHARES.oneResult),
  };
}

export async function stopServices({ workspace, database, pool, jobs }: Services): Promise<void> {
  await jobs.settled();
  await Promise.all([database.close(), pool.close(), trimCache(workspace)]);
}
