import type { Labels } from '#quant/labels/labels';
import { take, takeRows } from '#quant/take';
import type { FeaturesSummary } from '#shared/results/features';
import type { Task } from '#shared/results/labels';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { eventsStage } from './events-stage';
import { featuresStage } from './features-stage';
import { labelsStage } from './labels-stage';

/** The labelled events that have every feature. */
export interface Dataset {
  task: Task;
  summary: FeaturesSummary;
  warmUp: number;
  features: Float64Array[];
  labels: Labels;
  weight: Float64Array;
}

/** For each event, whether a feature is missing, or too large for the float32 that models read. */
function gapsOf(columns: Float64Array[], events: number): Uint8Array {
  const gaps = new Uint8Array(events);
  for (const column of columns) {
    for (let event = 0; event < events; event++)
      if (!Number.isFinite(Math.fround(column[event]))) gaps[event] = 1;
  }
  return gaps;
}

export function datasetStage(loaded: LoadedStudy): Stage<Dataset> {
  const labelled = labelsStage(loaded);
  const featured = featuresStage(loaded);
  return loaded.services.cache.stage({
    name: 'dataset',
    inputs: [labelled.key, featured.key],
    async compute(job) {
      const [{ names, warmUp, columns }, { task, labels, weight }] = await Promise.all([
        featured.get(job),
        labelled.get(job),
      ]);
      const events = await eventsStage(loaded).get(job);
      const gaps = gapsOf(columns, events.length);
      const dropped = { warmUp: 0, missing: 0 };
      const labelRows: number[] = [];
      const eventRows: number[] = [];
      for (let row = 0, event = 0; row < labels.bar.length; row++) {
        while (events[event] < labels.bar[row]) event++;
        if (gaps[event]) dropped[labels.bar[row] < warmUp ? 'warmUp' : 'missing']++;
        else {
          labelRows.push(row);
          eventRows.push(event);
        }
      }
      return {
        task,
        summary: { columns: names, rows: labelRows.length, dropped },
        warmUp,
        features: columns.map((column) => take(column, eventRows)),
        labels: takeRows(labels, labelRows),
        weight: take(weight, labelRows),
      };
    },
  });
}
