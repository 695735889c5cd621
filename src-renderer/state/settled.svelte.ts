import { untrack } from 'svelte';
import { InputError } from '#shared/input-error';
import type { Job, StageName } from '#shared/job';
import { activity, Cancelled, Task } from './activity.svelte';
import { attempt } from './attempt';

/** Longer than the gaps between a moving slider's steps. */
const REST_MS = 300;

export interface Settled<Value> {
  value?: Value;
  /** Whether the value is of earlier settings. */
  isStale: boolean;
  /** Why there is no value of these settings. */
  problem?: string;
}

/**
 * Like `fetched`, for work that must not hold up the charts. It waits until the settings are at rest, shows in the
 * status bar, and is cancelled by any change.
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
    const timer = setTimeout(() => void attempt(start), untrack(() => value) === undefined ? 0 : REST_MS);
    return () => {
      isDropped = true;
      clearTimeout(timer);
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
