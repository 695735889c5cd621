import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { InputError } from '#shared/input-error';
import { NetworkTrainers } from '../networks/network-trainers';
import { MemoryLeases } from './memory-leases';
import type { Task, TaskReply, TaskRequest } from './task';
import { untilAborted } from './until-aborted';

export interface RunOptions<Note> {
  signal?: AbortSignal;
  onNote?: (note: Note) => void;
}

/** Runs tasks on worker threads, in the order given. No thread starts before it is first needed. */
export class WorkerPool {
  /** One for each thread, for tasks that run kernels. */
  readonly memories: MemoryLeases;
  readonly networks: NetworkTrainers;
  readonly #spareThreads = new Int32Array(new SharedArrayBuffer(4));
  #piscina?: Piscina<TaskRequest, TaskReply>;
  #closed = false;

  /**
   * @param workerFile A built file whose default export comes from `serveTasks`. The networks' file lies beside it.
   * @param budget The most bytes that one fit may use.
   */
  constructor(
    private readonly workerFile: string,
    readonly threads: number,
    readonly budget = Infinity,
  ) {
    this.memories = new MemoryLeases(threads);
    this.networks = new NetworkTrainers(join(dirname(workerFile), 'network.cjs'), threads);
    this.#spareThreads[0] = threads;
  }

  /** Starts the threads without waiting for them. */
  warmUp(): void {
    this.#started();
  }

  /** On cancel this rejects at once with the signal's reason, and the task stops at its next check. */
  async run<Input, Output, Note>(
    task: Task<Input, Output, Note>,
    input: Input,
    { signal, onNote }: RunOptions<Note> = {},
  ): Promise<Output> {
    signal?.throwIfAborted();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const { port1: inbox, port2: notes } = new MessageChannel();
    try {
      const replied = new Promise<TaskReply>((resolve, reject) => {
        inbox.on('message', (note: Note) => {
          try {
            if (!signal?.aborted) onNote?.(note);
          } catch (error) {
            reject(error);
          }
        });
        const spareThreads = this.#spareThreads;
        const request = { name: task.name, input, cancelled, spareThreads, notes };
        const running = this.#started().run(request, { transferList: [notes] });
        Atomics.sub(spareThreads, 0, 1);
        running.finally(() => Atomics.add(spareThreads, 0, 1)).then(resolve, reject);
      });
      const reply = await untilAborted(replied, signal);
      // The reply comes by another port, and may have overtaken the last notes.
      for (let late; (late = receiveMessageOnPort(inbox));) onNote?.(late.message);
      signal?.throwIfAborted();
      if ('mistake' in reply) throw new InputError(reply.mistake.message, reply.mistake.setting);
      return reply.output as Output;
    } finally {
      Atomics.store(cancelled, 0, 1);
      inbox.close();
    }
  }

  /** Ends the threads for good. Unfinished tasks reject. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#piscina?.destroy(), this.networks.close()]);
  }

  #started(): Piscina<TaskRequest, TaskReply> {
    if (this.#closed) throw new Error('The worker pool is closed.');
    if (this.#piscina) return this.#piscina;
    // Required rather than imported, so that `warmUp` starts the threads before the caller's next long step.
    const library: typeof import('piscina') = createRequire(import.meta.url)('piscina');
    this.#piscina = new library.Piscina({
      filename: this.workerFile,
      minThreads: this.threads,
      maxThreads: this.threads,
      recordTiming: false,
      // A thread that idles in its event loop still collects garbage, and so lets go of shared buffers.
      atomics: 'disabled',
    });
    // A thread that dies between tasks is replaced; one that cannot start fails the task that it is given.
    this.#piscina.on('error', () => {});
    return this.#piscina;
  }
}
