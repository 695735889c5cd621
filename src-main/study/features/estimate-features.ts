import type { Job } from '#shared/job';
import type { FeatureEstimate } from '#shared/results/features';
import type { LoadedStudy } from '../load-study';
import { causeOfGap, layoutStage } from './feature-layout';
import { featureBytes, mostFeatureBytes } from './feature-memory';
import { labelledEvents } from './labelled-events';

export async function estimateFeatures(loaded: LoadedStudy, job: Job): Promise<FeatureEstimate> {
  const layout = await layoutStage(loaded).get(job);
  const events = await labelledEvents(loaded, job);
  const dropped = { warmUp: 0, ended: 0 };
  for (const event of events) {
    const cause = causeOfGap(layout.layouts, event);
    if (cause !== 'missing') dropped[cause]++;
  }
  return {
    formulas: loaded.study.features.formulas,
    columns: layout.columns.length,
    labels: events.length,
    dropped,
    bytes: featureBytes(layout),
    mostBytes: mostFeatureBytes(loaded.services.resources),
  };
}
