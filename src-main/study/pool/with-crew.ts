import { crewBoard, stopCrew } from '#quant/kernels/crew';
import { untilAborted } from './until-aborted';
import type { WorkerPool } from './worker-pool';

const MOST_THREADS = 16;
/** While a table is copied to or from a crew's memory, the event loop gets a turn after this many cells. */
export const CELLS_A_TURN = 4_000_000;

/** What threads need to work on one job together. */
export interface CrewLease {
  memory: WebAssembly.Memory;
  board: Int32Array;
  mostSeats: number;
  /** Has each seat but the leader's work shifts, for as long as they say that there is more to do. */
  assist(seats: number, shift: (seat: number) => Promise<boolean>): void;
  /** Stops the crew, and has the job fail with this. */
  fail(error: unknown): void;
}

/** Lends a memory to `lead`, and takes it back once every assistant has left it. */
export function withCrew<Result>(
  pool: WorkerPool,
  signal: AbortSignal | undefined,
  lead: (lease: CrewLease) => Promise<Result>,
): Promise<Result> {
  const board = crewBoard();
  const stop = (): void => stopCrew(board);
  // The tasks are stopped through their board, not by the signal, so each promise lasts as long as its task.
  const assistants: Promise<void>[] = [];
  const failures: unknown[] = [];
  function fail(error: unknown): void {
    failures.push(error);
    stop();
  }
  const assist: CrewLease['assist'] = (seats, shift) => {
    const work = async (seat: number): Promise<void> => {
      while (await shift(seat));
    };
    for (let seat = 1; seat < seats; seat++) assistants.push(work(seat).catch(fail));
  };

  pool.warmUp();
  const running = pool.memories.take().then(async (memory) => {
    try {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', stop);
      const result = await lead({
        memory,
        board,
        mostSeats: Math.min(pool.threads, MOST_THREADS),
        assist,
        fail,
      });
      if (failures.length > 0) throw failures[0];
      return result;
    } catch (error) {
      throw failures[0] ?? error;
    } finally {
      stop();
      signal?.removeEventListener('abort', stop);
      void Promise.all(assistants).then(() => pool.memories.giveBack(memory));
    }
  });
  return untilAborted(running, signal);
}
