import { Cancelled } from './activity.svelte';
import { EngineLost } from './engine';
import { notices } from './notices.svelte';

/** Runs work that nobody waits for, and tells the user if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Cancelled || error instanceof EngineLost) return;
    notices.show({ text: (error as Error).message, isError: true });
  }
}

/** A queue in which one task runs and only the newest waits. */
export function newestOnly(): (task: () => Promise<unknown>) => void {
  let waiting: (() => Promise<unknown>) | undefined;
  let isRunning = false;

  async function drain(): Promise<void> {
    isRunning = true;
    // Lets the caller finish first, so that an effect does not come to depend on what the task reads.
    await Promise.resolve();
    while (waiting) {
      const task = waiting;
      waiting = undefined;
      await attempt(task);
    }
    isRunning = false;
  }

  return (task) => {
    waiting = task;
    if (!isRunning) void drain();
  };
}
