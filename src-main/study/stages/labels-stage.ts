import { flagGaps } from '#quant/labels/gaps';
import { labelling } from '#quant/labels/label-types';
import type { Labelled, Labels } from '#quant/labels/labels';
import { weighLabels } from '#quant/labels/weights';
import type { Job } from '#shared/job';
import type { LabelKind } from '#shared/results/events';
import type { SignalCounts, Task } from '#shared/results/labels';
import type { LoadedStudy } from '../load-study';
import { addedBarsStage } from '../manual/added-events';
import { type EditedLabels, applyEdits, overrulingEdits } from '../manual/apply-edits';
import { labelKind } from '../manual/label-kind';
import { editsOf } from '../manual/study-edits';
import { requirePositivePrices } from '../positive-prices';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';
import { eventsStage, ruleEventsStage, signalEventsStage } from './events-stage';
import { labelSeriesStage } from './label-series-stage';
import { silencesStage } from './silences-stage';

export interface LabelWeights {
  /** By the study's weight settings, among all the labels. It describes them; training works out its own from its fold. */
  weight: Float64Array;
  /** Its sum is the effective number of labels. */
  uniqueness: Float64Array;
}

export interface LabelsResult extends EditedLabels, LabelWeights {
  kind: LabelKind;
  events: number;
  /** Where the events come from a signals file. */
  signals?: SignalCounts;
}

/** Labels any ascending bars under the study's settings. No label depends on which others are asked for. */
export async function labelEvents(loaded: LoadedStudy, events: Uint32Array, job: Job): Promise<Labelled> {
  const { study, ticks, market } = loaded;
  if ('unit' in study.labels && study.labels.unit !== 'price')
    requirePositivePrices(ticks, 'Returns', 'Set labels.unit to "price".', 'labels.unit');
  const { bars } = await barsStage(loaded).get(job);
  const passes = labelling(study.labels, {
    bars,
    events,
    completeUntil: ticks.completeUntil,
    isQuotes: market.kind === 'quotes',
    series: await labelSeriesStage(loaded)?.get(job),
  });
  let pass = passes.next();
  for (; !pass.done; pass = passes.next()) {
    await ticks.pass({
      ...pass.value,
      signal: job.signal,
      onProgress: (fraction) => job.report({ stage: 'labels', doing: 'Following the ticks', fraction }),
    });
  }
  flagGaps(pass.value.labels, await silencesStage(loaded).get(job), bars);
  return pass.value;
}

export async function weightsOf(
  loaded: LoadedStudy,
  labels: Labels,
  task: Task,
  job: Job,
): Promise<LabelWeights> {
  const { weights, seed } = loaded.study;
  if (weights.type === 'returnAttribution')
    requirePositivePrices(loaded.ticks, 'Weights by return', 'Choose another weights.type.', 'weights.type');
  return weighLabels(weights, labels, (await barsStage(loaded).get(job)).bars, task, seed);
}

function computedStage(loaded: LoadedStudy, name: string, events: Stage<Uint32Array>): Stage<Labelled> {
  return loaded.services.cache.stage({
    name,
    inputs: [events.key, labelSeriesStage(loaded)?.key, loaded.study.labels],
    compute: async (job) => labelEvents(loaded, await events.get(job), job),
  });
}

/** The computed labels, then the manual edits, then the weights: neither of the last two follows any ticks again. */
export function labelsStage(loaded: LoadedStudy): Stage<LabelsResult> {
  const { events: source, labels: settings, weights, seed, target } = loaded.study;
  const byRule = ruleEventsStage(loaded);
  const byHand = addedBarsStage(loaded, byRule);
  const ofRule = computedStage(loaded, 'computed labels', byRule);
  const ofHand = byHand && computedStage(loaded, 'added labels', byHand);
  const edits = overrulingEdits(editsOf(loaded.manual), target);
  return loaded.services.cache.stage({
    name: 'labels',
    inputs: [ofRule.key, ofHand?.key, edits, weights, weights.type === 'sequentialBootstrap' && seed],
    async compute(job) {
      const [computed, added] = [await ofRule.get(job), await ofHand?.get(job)];
      const values = [computed, ...(added ? [added] : [])].map(({ labels }) => labels.label);
      const kind = labelKind(settings, computed.task, values);
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const edited = applyEdits(computed, added, edits, kind, closeTime);
      return {
        ...edited,
        ...(await weightsOf(loaded, edited.labels, edited.task, job)),
        kind,
        events: (await eventsStage(loaded).get(job)).length,
        ...(source.type === 'signals' && {
          signals: (await signalEventsStage(loaded, source).get(job)).counts,
        }),
      };
    },
  });
}
