import type { MessagePort } from 'node:worker_threads';

export interface TaskContext<Note = never> {
  /** Sends a note to the caller. Every note arrives, in order, before the result. `moved` buffers are not copied. */
  post(note: Note, moved?: ArrayBuffer[]): void;
  /** Call this every few milliseconds: a cancelled task keeps its thread until it does. */
  throwIfCancelled(): void;
  /** Whether another task is waiting for a thread. */
  isThreadWanted(): boolean;
}

/** Work for another thread. Its input, notes and output are copied, apart from shared memory. */
export interface Task<Input, Output, Note = never> {
  name: string;
  run(input: Input, context: TaskContext<Note>): Output | Promise<Output>;
}

export interface TaskRequest {
  name: string;
  input: unknown;
  /** One shared cell, which is not 0 once the task is cancelled. */
  cancelled: Int32Array;
  /** One shared cell: the pool's threads less its unfinished tasks. */
  spareThreads: Int32Array;
  notes: MessagePort;
}

/** An error loses its class and fields between threads, so the user's mistakes travel as plain data. */
export type TaskReply = { output: unknown } | { mistake: { message: string; setting?: string } };
