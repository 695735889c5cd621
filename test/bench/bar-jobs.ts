import { fillTickColumns } from '#quant/bars/inside/tick-column';
import { barStatistics } from '#study/stages/bar-columns-stage';
import { buildBars } from '#study/stages/bars-stage';
import { barsSchema } from '#shared/schema/bars';
import { BARS, JOB, loadTicks } from './tick-jobs';

const STATISTICS = ['mean', 'deviation', 'q1', 'median', 'q3', 'trend'];

export const barJobs = {
  /** The time includes building the bars, as the peer's includes its grouping. */
  async 'bar-statistics'(folder, _pool, services) {
    const loaded = await loadTicks(folder, services);
    const settings = barsSchema.parse({ type: 'tick', threshold: Math.floor(loaded.ticks.count / BARS) });
    const columns = barStatistics(loaded).filter(({ name }) => STATISTICS.includes(name));
    return async () => {
      const { values, advance } = fillTickColumns(columns, (await buildBars(loaded, settings, JOB)).bars);
      await loaded.ticks.pass({ ...JOB, advance });
      return values.mean.length;
    };
  },
};
