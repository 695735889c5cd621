import { setImmediate } from 'node:timers/promises';
import { crewBoard, stopCrew } from '#quant/kernels/crew';
import { FitArena } from '#quant/models/fit-arena';
import { predict, type LearnerSettings, type Model } from '#quant/models/models';
import { copyFeature, layOutTable, type TrainingRows } from '#quant/models/training-table';
import { checkSize } from '#quant/networks/check-size';
import type { Backend } from '#shared/results/models';
import type { ModelSettings } from '#shared/schema/models';
import { isNetwork } from '#shared/schema/networks';
import { assistFit, leadFit, type SharedFit, type StepLosses } from './pool/fit-tasks';
import { untilAborted } from './pool/until-aborted';
import type { WorkerPool } from './pool/worker-pool';

/** With less of the table than this to itself, a thread spends more on keeping in step than it saves. */
const CELLS_A_THREAD = 50_000;
const MOST_THREADS = 16;
/** The event loop gets a turn after copying this many. */
const CELLS_A_TURN = 4_000_000;

/** The validation rows may be none. They are only watched, unless the settings ask for early stopping. */
export interface FitRequest<Settings = ModelSettings> extends TrainingRows {
  settings: Settings;
  seed: number;
}

export interface FitOptions {
  signal?: AbortSignal;
  /** Gets the new points of the curve, about 20 times a second. */
  onSteps?: (points: StepLosses[], fraction: number) => void;
}

export interface FitResult {
  model: Model;
  /** Empty for a learner that does not improve step by step. */
  curve: StepLosses[];
  /** What `predict` gives for the validation rows. */
  outputs: Float64Array;
  /** Of a network. */
  backend?: Backend;
}

/**
 * Fits on one of the pool's threads, joined by any that are idle; or, a network, in one of its processes. The result is
 * the same however many there are.
 */
export async function fitModel(
  pool: WorkerPool,
  request: FitRequest,
  options: FitOptions = {},
): Promise<FitResult> {
  const { settings } = request;
  if (!isNetwork(settings))
    return untilAborted(fitInLeasedMemory(pool, { ...request, settings }, options), options.signal);
  checkSize(settings, request, pool.budget);
  return untilAborted(pool.networks.fit({ ...request, settings }, options), options.signal);
}

async function share(
  request: FitRequest<LearnerSettings>,
  memory: WebAssembly.Memory,
  { threads, budget }: WorkerPool,
  signal?: AbortSignal,
): Promise<SharedFit> {
  const arena = new FitArena(memory, 0, budget);
  const table = layOutTable(arena, request);
  const featuresATurn = Math.ceil(CELLS_A_TURN / table.rows);
  for (let feature = 0; feature < table.features.length; feature++) {
    signal?.throwIfAborted();
    copyFeature(table, request, feature);
    if ((feature + 1) % featuresATurn === 0) await setImmediate();
  }
  const useful = Math.ceil((table.trainRows * table.features.length) / CELLS_A_THREAD);
  const seats = Math.min(threads, useful, MOST_THREADS);
  const { settings, seed } = request;
  return { settings, seed, table, memory, free: arena.end, budget, board: crewBoard(), seats };
}

async function fitInLeasedMemory(
  pool: WorkerPool,
  request: FitRequest<LearnerSettings>,
  { signal, onSteps }: FitOptions,
): Promise<FitResult> {
  pool.warmUp();
  const memory = await pool.memories.take();
  // The tasks are stopped through their board, not by the signal, so each promise lasts as long as its task.
  const tasks: Promise<unknown>[] = [];
  const curve: StepLosses[] = [];
  const failures: unknown[] = [];
  let stop = (): void => {};
  try {
    const shared = await share(request, memory, pool, signal);
    signal?.throwIfAborted();
    stop = () => stopCrew(shared.board);
    signal?.addEventListener('abort', stop);
    const fail = (error: unknown): void => {
      failures.push(error);
      stop();
    };
    const assist = async (seat: number): Promise<void> => {
      while (await pool.run(assistFit, { shared, seat }));
    };
    const { model, outputs } = await pool.run(leadFit, shared, {
      onNote(note) {
        if (note === 'prepared') {
          for (let seat = 1; seat < shared.seats; seat++) tasks.push(assist(seat).catch(fail));
        } else if (!signal?.aborted) {
          curve.push(...note.points);
          try {
            onSteps?.(note.points, note.fraction);
          } catch (error) {
            fail(error);
          }
        }
      },
    });
    if (failures.length > 0) throw failures[0];
    if (outputs) return { model, curve, outputs };
    const { features, targets } = request.validation;
    return {
      model,
      curve,
      outputs: targets.length > 0 ? predict(model, features) : new Float64Array(),
    };
  } catch (error) {
    throw failures[0] ?? error;
  } finally {
    stop();
    signal?.removeEventListener('abort', stop);
    void Promise.all(tasks).then(() => pool.memories.giveBack(memory));
  }
}
