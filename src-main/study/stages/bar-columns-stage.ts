import { carriedKey } from '#import/merge/copy-batches';
import { lastValueColumn, namesForHeaders } from '#quant/bars/inside/file-columns';
import { statisticColumns } from '#quant/bars/inside/statistic-columns';
import { type TickColumn, fillTickColumns } from '#quant/bars/inside/tick-column';
import { FORMULA_COLUMNS } from '#quant/formulas/operation';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { MEMORY_SHARES } from '#workspace/resources';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import type { BarsResult } from './bars-stage';

/** Functions and the default features read the last two, so a file must not redefine them. */
const RESERVED = [...FORMULA_COLUMNS, 'period', 'duration', 'buy_volume'];

function bookColumns(side: string, { index }: LoadedStudy['ticks']): TickColumn[] {
  const price = lastValueColumn(side, side, `The ${side} at the bar's last tick.`);
  const size = lastValueColumn(
    `${side}_size`,
    `${side}Size`,
    `The size on the ${side} at the bar's last tick.`,
  );
  return index.extra.includes(`${side}Size`) ? [price, size] : [price];
}

export function fileColumns({ report, study, ticks }: LoadedStudy): TickColumn[] {
  const book = report.kind === 'quotes' ? ['bid', 'ask'].flatMap((side) => bookColumns(side, ticks)) : [];
  const sources = new Map(report.carried.map((header) => [header, carriedKey(header)]));
  // In a file of many closes, the one chosen as the price keeps its name among the others.
  const close = study.instruments[study.target].columns?.close;
  if (sources.size > 0 && typeof close === 'string' && close !== 'close' && !sources.has(close))
    sources.set(close, 'price');
  const names = namesForHeaders([...sources.keys()], [...RESERVED, ...book.map(({ name }) => name)]);
  const own = [...sources].map(([header, source], at) =>
    lastValueColumn(names[at], source, `The file's "${header}" at the bar's last row.`),
  );
  return [...book, ...own];
}

/** The statistics inside this instrument's bars. A column of the file takes the place of one of its name. */
export function barStatistics(loaded: LoadedStudy): TickColumn[] {
  const { hasSize, kind } = loaded.report;
  const taken = fileColumns(loaded).map(({ name }) => name);
  return statisticColumns({ size: hasSize, quotes: kind === 'quotes' }).filter(
    ({ name }) => !taken.includes(name),
  );
}

function offeredColumns(loaded: LoadedStudy): TickColumn[] {
  return [...fileColumns(loaded), ...barStatistics(loaded)];
}

/** The columns that this instrument's ticks offer to formulas, besides the bar's own. */
export function barColumnNames(loaded: LoadedStudy): { name: string; description: string }[] {
  return offeredColumns(loaded).map(({ name, description }) => ({ name, description }));
}

/** Some of those columns, with a value for each of these bars, from one pass over the ticks. */
export function barColumnsStage(
  loaded: LoadedStudy,
  bars: Stage<BarsResult>,
  names: string[],
): Stage<Record<string, Float64Array>> {
  const { services, ticks } = loaded;
  const columns = offeredColumns(loaded).filter(({ name }) => names.includes(name));
  const unknown = names.find((wanted) => !columns.some(({ name }) => name === wanted));
  if (unknown !== undefined) throw new Error(`The ticks offer no column "${unknown}".`);
  const wanted = columns.map(({ name }) => name);
  return services.cache.apart(`${bars.name} ${wanted.join()}`).stage({
    name: 'bar columns',
    inputs: [bars.key, wanted],
    async compute(job) {
      if (columns.length === 0) return {};
      const { bars: finished } = await bars.get(job);
      if (columns.length * finished.close.byteLength > services.resources.memory * MEMORY_SHARES.oneResult) {
        const size = `${countText(finished.close.length)} bars by ${columns.length} columns from their ticks`;
        throw new InputError(
          `${size} do not fit in memory. Make the bars larger, or raise --memory.`,
          'bars',
        );
      }
      const { values, advance } = fillTickColumns(columns, finished);
      await ticks.pass({
        signal: job.signal,
        advance,
        onProgress: (fraction) => job.report({ stage: 'bars', doing: 'Looking inside bars', fraction }),
      });
      return values;
    },
  });
}
