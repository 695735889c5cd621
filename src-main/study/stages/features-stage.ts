import { planFeatures } from '#quant/formulas/features';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { MEMORY_SHARES } from '#workspace/resources';
import type { LoadedStudy } from '../load-study';
import { featuresTask } from '../pool/features-task';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';
import { eventsStage } from './events-stage';

/** The features of every event, labelled or not, so that moving a barrier recomputes none. */
export interface FeaturesResult {
  names: string[];
  warmUp: number;
  columns: Float64Array[];
}

export function featuresStage(loaded: LoadedStudy): Stage<FeaturesResult> {
  const { services, study } = loaded;
  const eventBars = eventsStage(loaded);
  return services.cache.stage({
    name: 'features',
    inputs: [eventBars.key, study.features],
    async compute(job) {
      const plan = planFeatures(study.features);
      const { bars } = await barsStage(loaded).get(job);
      const events = await eventBars.get(job);
      // The columns exist twice while they pass between threads.
      const bytes = 2 * events.length * plan.columns.length * Float64Array.BYTES_PER_ELEMENT;
      if (bytes > services.resources.memory * MEMORY_SHARES.oneResult) {
        const size = `${countText(events.length)} events by ${countText(plan.columns.length)} features`;
        throw new InputError(
          `${size} do not fit in memory. Use fewer of either, or raise --memory.`,
          'features.formulas',
        );
      }
      const onNote = (fraction: number): void =>
        job.report({ stage: 'features', doing: 'Computing features', fraction });
      const columns = await services.pool.run(
        featuresTask,
        { plan, bars, events },
        { signal: job.signal, onNote },
      );
      return { names: plan.columns, warmUp: plan.warmUp, columns };
    },
  });
}
