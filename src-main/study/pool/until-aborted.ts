import { setMaxListeners } from 'node:events';

/** Settles as `work` does, or rejects with the signal's reason as soon as that is aborted. */
export function untilAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal?.reason);
    if (signal?.aborted) onAbort();
    // One job may wait for any number of tasks, which Node would take for a leak.
    if (signal) setMaxListeners(0, signal);
    signal?.addEventListener('abort', onAbort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
