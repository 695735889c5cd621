import type { Bars } from '#quant/bars/bars';
import type { Job } from '#shared/job';
import { followsFlow } from '#shared/schema/bars';
import type { LoadedStudy } from '#study/load-study';
import { barColumnsStage, barStatistics } from '#study/stages/bar-columns-stage';
import { barsStage } from '#study/stages/bars-stage';
import { type Table, column } from '#workspace/table';

function ownColumns(bars: Bars): Table {
  const numbers = new Uint32Array(bars.close.length).map((_, bar) => bar);
  return [
    column('bar', 'integer', numbers, "The bar's number, from 0."),
    column('open_time', 'time', bars.openTime, 'Its first tick, or the start of its interval.'),
    column(
      'close_time',
      'time',
      bars.closeTime,
      'When it became known: its last tick, or the end of its interval.',
    ),
    column('open', 'number', bars.open, 'The first price.'),
    column('high', 'number', bars.high, 'The highest price.'),
    column('low', 'number', bars.low, 'The lowest price.'),
    column('close', 'number', bars.close, 'The last price.'),
    column('volume', 'number', bars.volume, 'The sum of sizes.'),
    column('value', 'number', bars.value, 'The sum of price × size × the contract multiplier.'),
    column('ticks', 'integer', bars.ticks, 'The number of ticks.'),
    column('vwap', 'number', bars.vwap, 'The mean price, weighted by size.'),
  ];
}

function thresholdColumns({ threshold, bounded }: Bars): Table {
  return [
    column('threshold', 'number', threshold, 'The threshold in force when it closed.'),
    column('bounded', 'boolean', bounded, 'Whether a bound on its length closed it.'),
  ];
}

export function barsTable(loaded: LoadedStudy): { key: string; get(job: Job): Promise<Table> } {
  const { bars: settings } = loaded.study;
  const stage = barsStage(loaded);
  const statistics = 'statistics' in settings && settings.statistics ? barStatistics(loaded) : [];
  const inside = barColumnsStage(
    loaded,
    stage,
    statistics.map(({ name }) => name),
  );
  return {
    key: inside.key,
    async get(job) {
      const { bars } = await stage.get(job);
      const values = await inside.get(job);
      return [
        ...ownColumns(bars),
        ...(followsFlow(settings) ? thresholdColumns(bars) : []),
        ...statistics.map(({ name, description }) => column(name, 'number', values[name], description)),
      ];
    },
  };
}
