import fc from 'fast-check';
import { labelling } from '#quant/labels/label-types';
import { OUTCOMES } from '#shared/results/labels';
import { labelsSchema } from '#shared/schema/labels';
import { barsOf, chunksOf } from './ticks';

export const EACH_TICK = { type: 'tick', threshold: 1 };

export const barSizes = fc.oneof(
  fc.integer({ min: 20, max: 300 }).map((threshold) => ({ type: 'tick', threshold })),
  fc.integer({ min: 20, max: 300 }).map((seconds) => ({ type: 'time', interval: `${seconds}s` })),
);

/** Labels as rows: triple barriers unless the settings give a type. `seriesOf` stands for the settings' formula. */
export function label(ticks, barSettings, settings, options = {}) {
  const { events, cutting, completeUntil = ticks.time.at(-1), seriesOf } = options;
  const bars = barsOf(ticks, barSettings);
  const passes = labelling(labelsSchema.parse({ type: 'tripleBarrier', ...settings }), {
    bars,
    events: Uint32Array.from(events ?? bars.close.keys()),
    completeUntil,
    isQuotes: 'bid' in ticks,
    series: seriesOf?.(bars),
  });
  let pass = passes.next();
  for (; !pass.done; pass = passes.next()) {
    for (const chunk of chunksOf(ticks, cutting))
      if (pass.value.needs(chunk.segment)) pass.value.advance(chunk);
  }
  const { labels } = pass.value;
  const rows = Array.from(labels.bar, (_, row) => ({
    ...Object.fromEntries(Object.entries(labels).map(([name, values]) => [name, values[row]])),
    outcome: OUTCOMES[labels.outcome[row]],
  }));
  return { ...pass.value, bars, rows };
}
