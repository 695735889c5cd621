import type { ModelSettings } from '#shared/schema/models';
import { isNetwork } from '#shared/schema/networks';
import { untilAborted } from '../pool/until-aborted';
import type { Services } from '../services';
import type { Stage, StageDefinition } from '../stage-cache';

/**
 * A stage of one model. Backends round differently, so a network's result is kept under a key that covers its own.
 * Learning which that is takes a moment, so `key` leaves it out, and serves only within one engine.
 */
export function backendStage<Result>(
  { cache, pool }: Services,
  settings: ModelSettings,
  definition: StageDefinition<Result>,
): Stage<Result> {
  const plain = cache.stage(definition);
  if (!isNetwork(settings)) return plain;
  const stage = async (): Promise<Stage<Result>> =>
    cache.stage({ ...definition, inputs: [...definition.inputs, await pool.networks.backend()] });
  return {
    ...plain,
    get: async (job) => (await untilAborted(stage(), job.signal)).get(job),
    peek: async () => (await stage()).peek(),
  };
}
