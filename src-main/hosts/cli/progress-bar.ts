import { SingleBar } from 'cli-progress';
import type { Progress } from '#shared/job';

/** Work that ends sooner than this shows no progress. A log gets a line now and then in place of a bar. */
const QUIET_MS = process.stderr.isTTY ? 300 : 5000;
const STEPS = 1000;

export function progressBar(): { report(progress: Progress): void; stop(): void } {
  const start = performance.now();
  let bar: SingleBar | undefined;
  // When one of several calls fails the others go on, and a bar begun then would keep the process alive.
  let isStopped = false;
  return {
    report({ doing, fraction }) {
      if (isStopped || performance.now() - start < QUIET_MS) return;
      const done = Math.round(fraction * STEPS);
      if (bar) return bar.update(done, { doing });
      bar = new SingleBar({
        format: '{bar} {percentage}%  {doing}',
        barsize: 24,
        clearOnComplete: true,
        noTTYOutput: true,
        notTTYSchedule: QUIET_MS,
      });
      bar.start(STEPS, done, { doing });
    },
    stop() {
      isStopped = true;
      bar?.stop();
    },
  };
}
