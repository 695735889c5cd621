import type { Job } from '#shared/job';
import type { ColumnGaps } from '#shared/results/features';
import type { LoadedStudy } from '../load-study';
import { featuresStage } from '../stages/features-stage';
import { causeOfGap, layoutStage } from './feature-layout';
import { labelledEvents } from './labelled-events';

const totalOf = ({ warmUp, ended, missing }: ColumnGaps): number => warmUp + ended + missing;

/** Which columns cost the data set its rows. Those whose formula fails come first, since they can be mended. */
export async function columnGaps(loaded: LoadedStudy, job: Job): Promise<ColumnGaps[]> {
  const { columns, layouts } = await layoutStage(loaded).get(job);
  const stored = await featuresStage(loaded).get(job);
  const events = await labelledEvents(loaded, job);
  const suspects = layouts.map((layout, frame) =>
    Array.from({ length: layout.padding }, (_, shift) => {
      const lacking = events.filter((event) => stored[frame].gaps[layout.places[event] - shift]);
      return Array.from(lacking, (event) => ({
        place: layout.places[event] - shift,
        cause: causeOfGap([layout], event),
      }));
    }),
  );
  const gaps = columns.map(({ name, frame, result, shift }) => {
    const counts = { column: name, warmUp: 0, ended: 0, missing: 0 };
    const values = stored[frame].values[result];
    for (const { place, cause } of suspects[frame][shift]) if (Number.isNaN(values[place])) counts[cause]++;
    return counts;
  });
  return gaps
    .filter(totalOf)
    .sort((one, other) => other.missing - one.missing || totalOf(other) - totalOf(one));
}
