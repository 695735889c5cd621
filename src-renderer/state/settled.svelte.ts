import { untrack } from 'svelte';
import { InputError } from '#shared/input-error';
import type { Job, StageName } from '#shared/job';
import { activity, Cancelled, Task } from './activity.svelte';
import { whenAtRest } from './at-rest.svelte';
import { attempt } from './attempt';

export interface Settled<Value> {
  value?: Value;
  /** Whether the value is of earlier settings. */
  isStale: boolean;
  /** Why there is no value of these settings. */
  problem?: string;
}

/**
 * As `atRest`, for long work in the engine: it shows in the status bar, and any change cancels it.
 */
export function settled<Value>(
  stage: StageName,
  title: string,
  request: () => ((job: Job) => Promise<Value>) | undefined,
): Settled<Value> {
  let value = $state.raw<Value>();
  let problem = $state<string>();
  let isStale = $state(true);

  async function run(
    task: Task,
    fetch: (job: Job) => Promise<Value>,
    isDropped: () => boolean,
  ): Promise<void> {
    try {
      value = await activity.run(task, fetch, false);
      [problem, isStale] = [undefined, false];
    } catch (error) {
      if (isDropped()) return;
      if (!(error instanceof InputError || error instanceof Cancelled)) throw error;
      [value, problem] = [undefined, error.message];
    }
  }

  $effect(() => {
    const fetch = request();
    isStale = true;
    if (!fetch) return;
    let task: Task | undefined;
    let isDropped = false;
    const start = (): Promise<void> => run((task = new Task(stage, title)), fetch, () => isDropped);
    const drop = whenAtRest(untrack(() => value) === undefined, () => void attempt(start));
    return () => {
      isDropped = true;
      drop();
      task?.cancel();
    };
  });

  return {
    get value() {
      return value;
    },
    get isStale() {
      return isStale;
    },
    get problem() {
      return problem;
    },
  };
}
