import { rowOf } from '#quant/labels/row-of';
import type { Job } from '#shared/job';
import type { EventDetail } from '#shared/results/events';
import type { LeftOut } from '#shared/results/labels';
import type { LoadedStudy } from '#study/load-study';
import { keyOfBar } from '#study/manual/study-edits';
import { ruleEventsStage } from '#study/stages/events-stage';
import { labelEvents } from '#study/stages/labels-stage';
import { type InspectedLabels, inspectLabels } from './inspected-labels';
import { labelBox } from './label-boxes';

/** How many bars' ticks are shown on each side of an event that has no path. */
const BARS_AROUND = 5;

/** The study's own label if it has one there; otherwise the bar is labelled alone, which also tells why it gets none. */
async function labelAt(
  loaded: LoadedStudy,
  inspected: InspectedLabels,
  bar: number,
  job: Job,
): Promise<Pick<EventDetail, 'box' | 'leftOut'>> {
  const row = rowOf(inspected.labelled.labels.bar, bar);
  if (row !== undefined) return { box: labelBox(inspected, inspected.labelled.labels, row), leftOut: null };
  const { labels, leftOut } = await labelEvents(loaded, Uint32Array.of(bar), job);
  const cause = (Object.keys(leftOut) as (keyof LeftOut)[]).find((name) => leftOut[name] > 0);
  return cause ? { box: null, leftOut: cause } : { box: labelBox(inspected, labels, 0), leftOut: null };
}

export async function eventDetail(loaded: LoadedStudy, bar: number, job: Job): Promise<EventDetail | null> {
  const inspected = await inspectLabels(loaded, job);
  const { closeTime, lastTick } = inspected.bars;
  if (bar >= closeTime.length) return null;
  const { box, leftOut } = await labelAt(loaded, inspected, bar, job);
  const isAmong = (events: Uint32Array): boolean => rowOf(events, bar) !== undefined;
  const isByRule = isAmong(await ruleEventsStage(loaded).get(job));
  const [fromBar, toBar] = box
    ? [box.guide?.fromBar ?? bar, box.exitBar]
    : [Math.max(0, bar - BARS_AROUND), bar + BARS_AROUND];
  return {
    bar,
    key: keyOfBar(closeTime, loaded.study.target, bar),
    origin: isByRule ? 'rule' : isAmong(inspected.events) ? 'added' : 'none',
    settings: inspected.settings,
    box,
    leftOut,
    edit: inspected.edits.get(bar) ?? null,
    path: {
      fromTick: lastTick[fromBar],
      eventTick: lastTick[bar],
      toTick: toBar < lastTick.length ? lastTick[toBar] + 1 : loaded.ticks.count,
    },
  };
}
