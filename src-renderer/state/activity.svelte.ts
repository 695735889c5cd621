import type { Job, Progress, StageName } from '#shared/job';

export class Cancelled extends Error {
  constructor() {
    super('Cancelled.');
  }
}

/** Too little work has been seen before this to say how long the rest will take. */
const ESTIMATE_AFTER_MS = 700;

export class Task {
  readonly startedAt = performance.now();
  readonly controller = new AbortController();
  progress = $state.raw<Progress>();
  secondsLeft = $state<number>();
  #stepStart = { at: 0, fraction: 0 };

  constructor(
    readonly stage: StageName,
    readonly title: string,
  ) {}

  report(progress: Progress): void {
    const now = performance.now();
    if (progress.doing !== this.progress?.doing) this.#stepStart = { at: now, fraction: progress.fraction };
    const spent = now - this.#stepStart.at;
    const done = progress.fraction - this.#stepStart.fraction;
    const canEstimate = spent > ESTIMATE_AFTER_MS && done > 0;
    this.secondsLeft = canEstimate ? ((spent / done) * (1 - progress.fraction)) / 1000 : undefined;
    this.progress = progress;
  }

  cancel(): void {
    this.controller.abort(new Cancelled());
  }
}

/** The work that the status bar shows, and can cancel. */
class Activity {
  tasks = $state.raw<Task[]>([]);
  lastStep = $state.raw<{ title: string; milliseconds: number }>();

  /** With `isTimed`, the task's time is the one shown afterwards. */
  async run<Result>(task: Task, work: (job: Job) => Promise<Result>, isTimed = true): Promise<Result> {
    this.tasks = [...this.tasks, task];
    try {
      const result = await work({ signal: task.controller.signal, report: (at) => task.report(at) });
      if (isTimed) this.lastStep = { title: task.title, milliseconds: performance.now() - task.startedAt };
      return result;
    } finally {
      this.tasks = this.tasks.filter((other) => other !== task);
    }
  }

  isRunning(stage: StageName): boolean {
    return this.tasks.some((task) => task.stage === stage);
  }

  cancel(): void {
    for (const task of this.tasks) task.cancel();
  }
}

export const activity = new Activity();
