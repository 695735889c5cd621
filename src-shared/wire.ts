import * as z from 'zod';
import type { Call, CallName } from './contract';
import { InputError } from './input-error';
import type { Progress } from './job';

// The contract's calls as plain messages, for any transport: Electron's IPC or a WebSocket.

const PROGRESS_EVERY_MS = 100;

const requestSchema = z.union([
  z.strictObject({ id: z.int(), call: z.string(), input: z.unknown() }),
  z.strictObject({ id: z.int(), cancel: z.literal(true) }),
]);

export type Request = z.output<typeof requestSchema>;

interface Failure {
  isInput: boolean;
  message: string;
  setting?: string;
}

export type Reply = { id: number } & ({ progress: Progress } | { result: unknown } | { failure: Failure });

export interface Connection {
  call: Call;
  receive(reply: Reply): void;
  /** Rejects every call that still waits, as when the engine has died. */
  failAll(error: Error): void;
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  report?(progress: Progress): void;
}

/** The client's end. */
export function connect(send: (request: Request) => void): Connection {
  const waiting = new Map<number, Waiting>();
  let lastId = 0;

  const call: Call = async (name, input, { signal, report } = {}) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = (): void => {
      send({ id, cancel: true });
      waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        waiting.set(id, { resolve, reject, report });
        send({ id, call: name, input });
      });
    } finally {
      waiting.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  };

  function receive(reply: Reply): void {
    const caller = waiting.get(reply.id);
    if ('progress' in reply) caller?.report?.(reply.progress);
    else if ('result' in reply) caller?.resolve(reply.result);
    else {
      const { isInput, message, setting } = reply.failure;
      caller?.reject(isInput ? new InputError(message, setting) : new Error(message));
    }
  }

  return { call, receive, failAll: (error) => waiting.forEach((caller) => caller.reject(error)) };
}

export interface Answerer {
  /** Takes a message from outside. One that is no request has no number to answer to, and is dropped. */
  receive(message: unknown): void;
  /** Stops the client's jobs, as when it has gone away. */
  cancelAll(): void;
}

function failureOf(error: unknown): Failure {
  if (error instanceof InputError) return { isInput: true, message: error.message, setting: error.setting };
  return { isInput: false, message: error instanceof Error ? error.message : String(error) };
}

/** Each report wakes the client, which on few cores slows the very work that it tells of. */
function thinned(report: (progress: Progress) => void): (progress: Progress) => void {
  let last = { doing: '', at: 0 };
  return (progress) => {
    const { doing, curve } = progress;
    if (!curve && doing === last.doing && Date.now() - last.at < PROGRESS_EVERY_MS) return;
    last = { doing, at: Date.now() };
    report(progress);
  };
}

/** The engine's end. `call` checks the name and the input. */
export function answer(call: Call, send: (reply: Reply) => void): Answerer {
  const running = new Map<number, AbortController>();

  async function run(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    try {
      const report = thinned((progress) => send({ id, progress }));
      const result = await call(name as CallName, input as never, { signal, report });
      if (!signal.aborted) send({ id, result });
    } catch (error) {
      if (!signal.aborted) send({ id, failure: failureOf(error) });
    } finally {
      if (running.get(id) === controller) running.delete(id);
    }
  }

  function receive(message: unknown): void {
    const { data: request } = requestSchema.safeParse(message);
    if (request === undefined) return;
    if ('cancel' in request) running.get(request.id)?.abort();
    else void run(request.id, request.call, request.input);
  }

  return { receive, cancelAll: () => running.forEach((controller) => controller.abort()) };
}
