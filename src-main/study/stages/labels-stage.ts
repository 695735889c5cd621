import { startLabeller } from '#quant/labels/label-types';
import type { Labels } from '#quant/labels/labels';
import { uniqueness } from '#quant/labels/uniqueness';
import type { LeftOut, Task } from '#shared/results/labels';
import type { LoadedStudy } from '../load-study';
import { requirePositivePrices } from '../positive-prices';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';
import { eventsStage } from './events-stage';

export interface LabelsResult {
  task: Task;
  events: number;
  labels: Labels;
  /** Uniqueness among all the labels. It describes them; training works out its own from its fold. */
  weight: Float64Array;
  leftOut: LeftOut;
}

export function labelsStage(loaded: LoadedStudy): Stage<LabelsResult> {
  const { services, study, ticks } = loaded;
  const eventBars = eventsStage(loaded);
  return services.cache.stage({
    name: 'labels',
    inputs: [eventBars.key, study.labels],
    async compute(job) {
      if (study.labels.unit !== 'price')
        requirePositivePrices(ticks, 'Returns', 'Set labels.unit to "price".', 'labels.unit');
      const { bars } = await barsStage(loaded).get(job);
      const events = await eventBars.get(job);
      const labeller = startLabeller(study.labels, { bars, events, completeUntil: ticks.completeUntil });
      await ticks.pass({
        signal: job.signal,
        needs: labeller.needs,
        advance: labeller.advance,
        onProgress: (fraction) => job.report({ stage: 'labels', doing: 'Following the ticks', fraction }),
      });
      const { labels, leftOut } = labeller.finish();
      return {
        task: 'classification',
        events: events.length,
        labels,
        weight: uniqueness(labels.bar, labels.exitBar),
        leftOut,
      };
    },
  });
}
