import { summariseLabels } from '#study/labels-summary';
import { loadStudy } from '#study/load-study';

const JOB = { signal: new AbortController().signal, report() {} };

/** One move of a barrier's slider, with every bar an event: the labels, their weights and their summary. */
function relabelJob(horizon) {
  return async (folder, _pool, services) => {
    const study = {
      format: 1,
      instruments: { btc: { files: ['trades.parquet'] } },
      bars: { type: 'tick', threshold: 200 },
      events: { type: 'everyBar' },
    };
    let profit = 1;
    const relabel = async () => {
      const labels = { type: 'tripleBarrier', profit: (profit += 0.01), horizon };
      const loaded = await loadStudy(services, { path: null, folder, study: { ...study, labels } }, JOB);
      return `${(await summariseLabels(loaded, JOB)).count} labels`;
    };
    await relabel();
    return relabel;
  };
}

/** These have no peer. */
export const labelJobs = { 'relabel-bars': relabelJob(10), 'relabel-duration': relabelJob('4h') };
