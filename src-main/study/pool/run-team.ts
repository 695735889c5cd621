import { setImmediate } from 'node:timers/promises';
import { Arena } from '#quant/kernels/arena';
import { crewBoard, stopCrew } from '#quant/kernels/crew';
import { placed } from '#quant/kernels/team';
import type { FeatureColumns } from '#quant/models/learner';
import { assistTeam, type TeamTask } from './preprocess-tasks';
import { untilAborted } from './until-aborted';
import type { WorkerPool } from './worker-pool';

const MOST_THREADS = 16;
/** The event loop gets a turn after copying this many. */
const CELLS_A_TURN = 4_000_000;

async function copied(
  features: FeatureColumns,
  copy: (values: Float32Array) => Float32Array,
): Promise<FeatureColumns> {
  const copies: FeatureColumns = [];
  const columnsATurn = Math.ceil(CELLS_A_TURN / (features.at(0)?.length ?? 1));
  for (const values of features) if (copies.push(copy(values)) % columnsATurn === 0) await setImmediate();
  return copies;
}

/** Runs a task on one of the pool's threads, joined by any that are idle, with the features in a leased memory. */
export function runTeam<Input, Output extends { features: FeatureColumns }>(
  pool: WorkerPool,
  task: TeamTask<Input, Output>,
  input: Input & { features: FeatureColumns },
  signal?: AbortSignal,
): Promise<Output> {
  const board = crewBoard();
  const stop = (): void => stopCrew(board);
  // The tasks are stopped through their board, not by the signal, so each promise lasts as long as its task.
  const assistants: Promise<void>[] = [];
  const failures: unknown[] = [];

  async function runIn(memory: WebAssembly.Memory): Promise<Output> {
    signal?.throwIfAborted();
    const arena = new Arena(memory);
    const features = await copied(input.features, (values) => placed(arena, values));
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    const team = { memory, free: arena.end, board, seats: Math.min(pool.threads, MOST_THREADS) };
    const leading = pool.run(task, { ...input, features, team });
    const assist = async (seat: number): Promise<void> => {
      try {
        while (await pool.run(assistTeam, { ...team, seat }));
      } catch (error) {
        failures.push(error);
        stop();
      }
    };
    for (let seat = 1; seat < team.seats; seat++) assistants.push(assist(seat));
    const output = await leading;
    return { ...output, features: await copied(output.features, (values) => values.slice()) };
  }

  pool.warmUp();
  const running = pool.memories.take().then(async (memory) => {
    try {
      return await runIn(memory);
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
