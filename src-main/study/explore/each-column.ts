import { type FeatureColumn, featureValues } from '#quant/features/feature-column';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import type { ColumnTask } from '../pool/explore-tasks';

/** Small enough to gather between two frames, and to leave other work a turn at the threads. */
const CELLS_A_BATCH = 500_000;
const COLUMNS_A_BATCH = 64;

/** Runs a task over the columns on all of the pool's threads, with only a few columns gathered at a time. */
export async function eachColumn<Settings, Result>(
  { services: { pool } }: LoadedStudy,
  work: { task: ColumnTask<Settings, Result>; settings: Settings; doing: string },
  columns: FeatureColumn[],
  { signal, report }: Job,
): Promise<Result[]> {
  const { task, settings, doing } = work;
  const fitting = CELLS_A_BATCH / (columns.at(0)?.places.length ?? 1);
  const size = Math.ceil(Math.min(fitting, COLUMNS_A_BATCH, columns.length / pool.threads));
  const batches: Result[][] = [];
  let [started, done] = [0, 0];
  async function takeBatches(): Promise<void> {
    while (started * size < columns.length) {
      const batch = started++;
      const values = columns.slice(batch * size, (batch + 1) * size).map(featureValues);
      batches[batch] = await pool.run(task, { columns: values, settings }, { signal });
      report({ stage: 'explore', doing, fraction: (done += values.length) / columns.length });
    }
  }
  await Promise.all(Array.from({ length: pool.threads }, takeBatches));
  return batches.flat();
}
