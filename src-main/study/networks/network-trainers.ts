import pLimit, { type LimitFunction } from 'p-limit';
import { InputError } from '#shared/input-error';
import type { Backend } from '#shared/results/models';
import type { FitOptions, FitResult } from '../fit-model';
import { untilAborted } from '../pool/until-aborted';
import { NetworkProcess } from './network-process';
import type { NetworkRequest } from './train-network';

/** An idle process holds a few hundred megabytes, and a new one starts in about a second. */
const IDLE_MS = 120_000;

/** Trains networks side by side, each in a process. None starts before a network is asked for. */
export class NetworkTrainers {
  readonly #turns: LimitFunction;
  readonly #running = new Set<NetworkProcess>();
  readonly #idle = new Map<NetworkProcess, NodeJS.Timeout>();
  #backend?: Promise<Backend>;

  /** @param file A built file that calls `serveNetworks`. */
  constructor(
    private readonly file: string,
    processes: number,
  ) {
    this.#turns = pLimit(processes);
  }

  /** The one that TICKWRIGHT_BACKEND names; otherwise the native one, if it loads. It is settled once. */
  async backend(): Promise<Backend> {
    const asked = process.env.TICKWRIGHT_BACKEND;
    if (asked === 'native' || asked === 'wasm') return asked;
    if (asked)
      throw new InputError(`TICKWRIGHT_BACKEND is "${asked}". Set it to native or wasm, or unset it.`);
    return (this.#backend ??= this.#tryNative());
  }

  /** Cancelling ends the fit's process, which frees all that it held. */
  fit(request: NetworkRequest, { signal, onSteps }: FitOptions): Promise<FitResult> {
    return this.#turns(async () => {
      const backend = await this.backend();
      signal?.throwIfAborted();
      const trainer = this.#takeIdle() ?? this.#start(backend);
      try {
        const result = await untilAborted(trainer.fit(request, onSteps), signal);
        this.#rest(trainer);
        return { ...result, backend: trainer.backend };
      } catch (error) {
        await trainer.stop();
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    this.#turns.clearQueue();
    await Promise.all([...this.#running].map((trainer) => trainer.stop()));
  }

  async #tryNative(): Promise<Backend> {
    const trainer = this.#start('native');
    try {
      await trainer.ready;
    } catch {
      return 'wasm';
    }
    this.#rest(trainer);
    return 'native';
  }

  #start(backend: Backend): NetworkProcess {
    const trainer = new NetworkProcess(this.file, backend);
    this.#running.add(trainer);
    void trainer.ended.then(() => {
      this.#running.delete(trainer);
      this.#wake(trainer);
    });
    return trainer;
  }

  #rest(trainer: NetworkProcess): void {
    const retire = (): void => {
      this.#wake(trainer);
      void trainer.stop();
    };
    this.#idle.set(trainer, setTimeout(retire, IDLE_MS));
  }

  #wake(trainer: NetworkProcess): void {
    clearTimeout(this.#idle.get(trainer));
    this.#idle.delete(trainer);
  }

  #takeIdle(): NetworkProcess | undefined {
    const [trainer] = this.#idle.keys();
    if (trainer) this.#wake(trainer);
    return trainer;
  }
}
