import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { eventsStage } from '../stages/events-stage';
import { labelsStage } from '../stages/labels-stage';

/** For each label, the place of its event among all the events. */
export async function labelledEvents(loaded: LoadedStudy, job: Job): Promise<Uint32Array> {
  const events = await eventsStage(loaded).get(job);
  const { bar } = (await labelsStage(loaded).get(job)).labels;
  const places = new Uint32Array(bar.length);
  for (let row = 0, event = 0; row < bar.length; row++) {
    while (events[event] < bar[row]) event++;
    places[row] = event;
  }
  return places;
}
