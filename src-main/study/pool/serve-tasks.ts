import { InputError } from '#shared/input-error';
import type { Task, TaskContext, TaskReply, TaskRequest } from './task';

/** Makes the default export of a pool's worker file. */
export function serveTasks(
  tasks: Task<unknown, unknown, unknown>[],
): (request: TaskRequest) => Promise<TaskReply> {
  return async ({ name, input, cancelled, spareThreads, notes }) => {
    const context: TaskContext<unknown> = {
      post: (note, moved) => notes.postMessage(note, moved),
      isThreadWanted: () => Atomics.load(spareThreads, 0) < 0,
      throwIfCancelled() {
        if (Atomics.load(cancelled, 0)) throw new Error('The task was cancelled.');
      },
    };
    try {
      const task = tasks.find((listed) => listed.name === name);
      if (!task) throw new Error(`The worker does not list the task "${name}".`);
      context.throwIfCancelled();
      return { output: await task.run(input, context) };
    } catch (error) {
      if (error instanceof InputError) return { mistake: { message: error.message, setting: error.setting } };
      throw error;
    }
  };
}
