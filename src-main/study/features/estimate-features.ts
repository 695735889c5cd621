import type { Job } from '#shared/job';
import type { FeatureEstimate } from '#shared/results/features';
import type { LoadedStudy } from '../load-study';
import { growingOutline } from '../stages/growing-stage';
import { closingWarnings } from './closing-warnings';
import { causeOfGap, layoutStage } from './feature-layout';
import { featureBytes, mostFeatureBytes } from './feature-memory';
import { labelledEvents } from './labelled-events';

export async function estimateFeatures(loaded: LoadedStudy, job: Job): Promise<FeatureEstimate> {
  const layout = await layoutStage(loaded).get(job);
  const events = await labelledEvents(loaded, job);
  const growing = await growingOutline(loaded, job);
  const growingCells = growing.heads.length * layout.layouts[0].places.length;
  const dropped = { warmUp: 0, ended: 0 };
  for (const event of events) {
    const cause = event < growing.firstEvent ? 'warmUp' : causeOfGap(layout.layouts, event);
    if (cause !== 'missing') dropped[cause]++;
  }
  return {
    formulas: loaded.study.features.formulas,
    columns: layout.columns.length + growing.heads.length,
    labels: events.length,
    dropped,
    bytes:
      featureBytes(layout) + growingCells * (Float64Array.BYTES_PER_ELEMENT + Float32Array.BYTES_PER_ELEMENT),
    mostBytes: mostFeatureBytes(loaded.services.resources),
    warnings: closingWarnings(loaded),
  };
}
