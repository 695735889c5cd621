import { describeColumn } from '#quant/features/describe-column';
import { select, takeRows } from '#quant/take';
import { causeOfGap, layoutStage } from '../features/feature-layout';
import { labelledEvents } from '../features/labelled-events';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import type { Dataset } from './dataset-stage';
import { featuresStage } from './features-stage';
import { growingStage } from './growing-stage';
import { labelsStage } from './labels-stage';

function markGaps(lacking: Uint8Array, gaps: Uint8Array, places: Uint32Array, shifts: number): void {
  for (let event = 0, gap = -1, nextGap = 0; event < places.length; event++) {
    // Only rows after the end of the data go back, and they go back into the padding.
    for (; nextGap >= 0 && nextGap <= places[event]; nextGap = gaps.indexOf(1, nextGap + 1)) gap = nextGap;
    if (gap >= places[event] - shifts) lacking[event] = 1;
  }
}

/** The data set while its fitted functions have stand-in parameters, which already decide its rows. */
export function unfittedStage(loaded: LoadedStudy): Stage<Dataset> {
  const labelled = labelsStage(loaded);
  const featured = featuresStage(loaded);
  const grown = growingStage(loaded);
  return loaded.services.cache.stage({
    name: 'dataset',
    inputs: [labelled.key, featured.key, grown.key],
    neverStore: true,
    async compute(job) {
      const [stored, { task, labels, weight }] = await Promise.all([featured.get(job), labelled.get(job)]);
      const { columns, frames, layouts, warmUp } = await layoutStage(loaded).get(job);
      const growing = await grown.get(job);
      const lacking = new Uint8Array(layouts[0].places.length);
      layouts.forEach(({ places, padding }, at) => markGaps(lacking, stored[at].gaps, places, padding - 1));

      const events = await labelledEvents(loaded, job);
      const dropped = { warmUp: 0, ended: 0, missing: 0 };
      const kept = new Uint32Array(events.length);
      let count = 0;
      for (let row = 0; row < events.length; row++) {
        if (events[row] < growing.firstEvent) dropped.warmUp++;
        else if (lacking[events[row]]) dropped[causeOfGap(layouts, events[row])]++;
        else kept[count++] = row;
      }
      const rows = kept.subarray(0, count);
      const keptEvents = select(events, rows);
      const places = layouts.map((layout) => select(layout.places, keptEvents));
      return {
        task,
        summary: {
          columns: [...columns, ...growing.columns].map(({ name }) => name),
          rows: rows.length,
          dropped,
          fits: [],
        },
        warmUp: Math.max(warmUp, growing.warmUp),
        features: [
          ...columns.map(({ frame, result, shift }) => ({
            values: stored[frame].values[result],
            places: places[frame],
            shift,
          })),
          ...growing.columns.map(({ values }) => ({ values, places: keptEvents, shift: 0 })),
        ],
        formulas: [
          ...columns.map(({ formula }) => formula.name),
          ...growing.columns.map(({ group }) => group),
        ],
        descriptions: [
          ...columns.map((column) => describeColumn(column, frames)),
          ...growing.columns.map(({ description }) => description),
        ],
        labels: takeRows(labels, rows, select),
        weight: select(weight, rows),
      };
    },
  });
}
