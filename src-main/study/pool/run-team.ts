import { setImmediate } from 'node:timers/promises';
import { Arena } from '#quant/kernels/arena';
import { placed } from '#quant/kernels/team';
import type { FeatureColumns } from '#quant/models/learner';
import { assistTeam, type TeamTask } from './preprocess-tasks';
import { CELLS_A_TURN, withCrew } from './with-crew';
import type { WorkerPool } from './worker-pool';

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
  return withCrew(pool, signal, async ({ memory, board, mostSeats, assist }) => {
    const arena = new Arena(memory);
    const features = await copied(input.features, (values) => placed(arena, values));
    signal?.throwIfAborted();
    const team = { memory, free: arena.end, board, seats: mostSeats };
    const leading = pool.run(task, { ...input, features, team });
    assist(team.seats, (seat) => pool.run(assistTeam, { ...team, seat }));
    const output = await leading;
    return { ...output, features: await copied(output.features, (values) => values.slice()) };
  });
}
