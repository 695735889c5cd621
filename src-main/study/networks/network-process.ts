import { type ChildProcess, fork } from 'node:child_process';
import { InputError } from '#shared/input-error';
import type { Backend } from '#shared/results/models';
import type { FitOptions, FitResult } from '../fit-model';
import type { NetworkMessage } from './serve-networks';
import type { NetworkRequest } from './train-network';

/** One thread each: folds fill the cores better, and sums then round alike however many cores there are. */
const ENVIRONMENT = {
  TF_NUM_INTRAOP_THREADS: '1',
  TF_NUM_INTEROP_THREADS: '1',
  OMP_NUM_THREADS: '1',
  TF_CPP_MIN_LOG_LEVEL: '2',
};
const KEPT_CHARACTERS = 4000;

/** TensorFlow.js in a process of its own, so that a crash in native code costs only the fit that it was running. */
export class NetworkProcess {
  readonly ready: Promise<void>;
  /** Says why the process ended. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  #failFit?: (error: InputError) => void;

  constructor(
    file: string,
    readonly backend: Backend,
  ) {
    const child = fork(file, [backend], {
      execArgv: [],
      env: { ...process.env, ...ENVIRONMENT },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    let complaints = '';
    child.stderr?.on('data', (text) => (complaints = (complaints + text).slice(-KEPT_CHARACTERS)));
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(message));
      child.on('close', (code, signal) =>
        resolve(signal ?? /^\w*Error\b.*/m.exec(complaints)?.[0] ?? `exit code ${code}`),
      );
    });
    void this.ended.then((reason) => this.#failFit?.(this.#crash(reason)));
    this.ready = new Promise((resolve, reject) => {
      child.once('message', () => resolve());
      void this.ended.then((reason) =>
        reject(new InputError(`TensorFlow.js could not start its ${backend} backend (${reason}).`)),
      );
    });
  }

  async fit(request: NetworkRequest, onSteps: FitOptions['onSteps']): Promise<FitResult> {
    await this.ready;
    return new Promise<FitResult>((resolve, reject) => {
      this.#child.on('message', (message: Exclude<NetworkMessage, 'ready'>) => {
        try {
          if ('result' in message) resolve(message.result);
          else if ('points' in message) onSteps?.(message.points, message.fraction);
          else reject(new InputError(message.mistake.message, message.mistake.setting));
        } catch (error) {
          reject(error);
        }
      });
      this.#failFit = reject;
      // A send that fails means that the process is ending, which fails the fit with a better reason.
      this.#child.send(request, () => {});
    }).finally(() => {
      this.#failFit = undefined;
      this.#child.removeAllListeners('message');
    });
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.ended;
  }

  #crash(reason: string): InputError {
    const other = this.backend === 'native' ? ', or with TICKWRIGHT_BACKEND=wasm' : '';
    return new InputError(
      `TensorFlow.js stopped while training a network (${reason}). Finished models are kept. Train again; if it recurs, with a smaller network${other}.`,
      'models',
    );
  }
}
