import { setImmediate } from 'node:timers/promises';
import { FitArena } from '#quant/models/fit-arena';
import { predict, type LearnerSettings, type Model } from '#quant/models/models';
import { copyFeature, layOutTable, type TrainingRows } from '#quant/models/training-table';
import { checkSize } from '#quant/networks/check-size';
import type { Backend } from '#shared/results/models';
import type { ModelSettings } from '#shared/schema/models';
import { isNetwork } from '#shared/schema/networks';
import { assistFit, leadFit, type SharedFit, type StepLosses } from './pool/fit-tasks';
import { untilAborted } from './pool/until-aborted';
import { CELLS_A_TURN, type CrewLease, withCrew } from './pool/with-crew';
import type { WorkerPool } from './pool/worker-pool';

/** With less of the table than this to itself, a thread spends more on keeping in step than it saves. */
const CELLS_A_THREAD = 50_000;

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
    return withCrew(pool, options.signal, (lease) => fitWith(lease, pool, { ...request, settings }, options));
  checkSize(settings, request, pool.budget);
  return untilAborted(pool.networks.fit({ ...request, settings }, options), options.signal);
}

async function share(
  request: FitRequest<LearnerSettings>,
  { memory, board, mostSeats }: CrewLease,
  budget: number,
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
  const seats = Math.min(mostSeats, useful);
  const { settings, seed } = request;
  return { settings, seed, table, memory, free: arena.end, budget, board, seats };
}

async function fitWith(
  lease: CrewLease,
  pool: WorkerPool,
  request: FitRequest<LearnerSettings>,
  { signal, onSteps }: FitOptions,
): Promise<FitResult> {
  const shared = await share(request, lease, pool.budget, signal);
  signal?.throwIfAborted();
  const curve: StepLosses[] = [];
  const { model, outputs } = await pool.run(leadFit, shared, {
    onNote(note) {
      if (note === 'prepared') lease.assist(shared.seats, (seat) => pool.run(assistFit, { shared, seat }));
      else if (!signal?.aborted) {
        curve.push(...note.points);
        try {
          onSteps?.(note.points, note.fraction);
        } catch (error) {
          lease.fail(error);
        }
      }
    },
  });
  const { features, targets } = request.validation;
  return {
    model,
    curve,
    outputs: outputs ?? (targets.length > 0 ? predict(model, features) : new Float64Array()),
  };
}
