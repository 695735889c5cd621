import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Job } from '#shared/job';

interface Running {
  result: Promise<unknown>;
  controller: AbortController;
  /** By identity, as one job may wait more than once. */
  waiters: Set<{ job: Job }>;
}

/** Lets callers that want the same result share one computation, which stops when the last of them cancels. */
export class SharedJobs {
  private readonly running = new Map<string, Running>();
  private readonly unfinished = new Set<Promise<unknown>>();

  async join<Result>(key: string, job: Job, compute: (job: Job) => Promise<Result>): Promise<Result> {
    job.signal.throwIfAborted();
    const running = this.running.get(key) ?? this.start(key, compute);
    const waiter = { job };
    running.waiters.add(waiter);
    let leave = (): void => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        leave = () => reject(job.signal.reason);
        job.signal.addEventListener('abort', leave);
        (running.result as Promise<Result>).then(resolve, reject);
      });
    } finally {
      job.signal.removeEventListener('abort', leave);
      running.waiters.delete(waiter);
      if (running.waiters.size === 0) {
        this.running.delete(key);
        running.controller.abort();
      }
    }
  }

  /** Runs a computation that nobody shares. When one of its parts fails, the others are cancelled. */
  asOne<Result>(job: Job, compute: (job: Job) => Promise<Result>): Promise<Result> {
    return this.join(randomUUID(), job, compute);
  }

  /** Waits until cancelled computations have cleaned up after themselves. */
  async settled(): Promise<void> {
    while (this.unfinished.size > 0) await Promise.allSettled(this.unfinished);
  }

  private start(key: string, compute: (job: Job) => Promise<unknown>): Running {
    const controller = new AbortController();
    // Hundreds of folds or trials may listen at once, which Node would report as a leak.
    setMaxListeners(0, controller.signal);
    const waiters = new Set<{ job: Job }>();
    const result = compute({
      signal: controller.signal,
      report: (progress) => waiters.forEach(({ job }) => job.report(progress)),
    });
    const forget = (): boolean => this.unfinished.delete(result);
    this.unfinished.add(result);
    result.then(forget, forget);
    const running = { result, controller, waiters };
    this.running.set(key, running);
    return running;
  }
}
