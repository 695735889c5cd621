import { stageTable } from '#export/stage-tables';
import { eventColumns } from '#export/tables/labels-table';
import { take } from '#quant/take';
import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import type { EventFilter } from '#shared/schema/event-filter';
import type { LoadedStudy } from '#study/load-study';
import { cacheKey } from '#workspace/content-key';
import { type Table, column } from '#workspace/table';
import { type InspectedLabels, inspectLabels, passingEvents } from './inspected-labels';

function unlabelledTable({ bars, labelled }: InspectedLabels, events: number[]): Table {
  const isExcluded = Uint8Array.from(events, (bar) => Number(bar in labelled.overruled));
  return [
    ...eventColumns({ bar: Uint32Array.from(events), time: take(bars.closeTime, events) }),
    {
      ...column('cause', 'text', isExcluded, 'Select the row to read why.'),
      words: ['left out', 'excluded'],
    },
  ];
}

/** The labels that pass a filter; or the events without one, if those are asked for. */
function filteredLabels(loaded: LoadedStudy, filter: EventFilter): ReturnType<typeof stageTable> {
  const whole = stageTable(loaded, 'labels');
  async function get(job: Job): Promise<Table> {
    const inspected = await inspectLabels(loaded, job);
    const { rows, unlabelled } = passingEvents(inspected, filter);
    if (filter.unlabelled) return unlabelledTable(inspected, unlabelled);
    return (await whole.get(job)).map((one) => ({ ...one, values: take(one.values, rows) }));
  }
  return { key: cacheKey(whole.key, filter), get };
}

/** A table as the window shows it. */
export function shownTable(
  loaded: LoadedStudy,
  name: TableName,
  filter?: EventFilter,
): ReturnType<typeof stageTable> {
  return name === 'labels' && filter ? filteredLabels(loaded, filter) : stageTable(loaded, name);
}
