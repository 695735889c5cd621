import { columnProfile } from '#quant/bars/inside/column-profile';
import { TO_MEAN } from '#quant/bars/inside/statistic-columns';
import { take } from '#quant/take';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { BarStatisticsProfile } from '#shared/results/bar-statistics';
import type { LoadedStudy } from './load-study';
import { requirePositivePrices } from './positive-prices';
import type { Stage } from './stage-cache';
import { barColumnsStage, barStatistics } from './stages/bar-columns-stage';
import type { BarsResult } from './stages/bars-stage';

const OF_THE_BAR = ['open', 'high', 'low', 'close', 'vwap'];
const PRICES = ['open', 'high', 'low', 'close', 'q1', 'median', 'q3', 'vwap'];

function profileOf(
  series: BarStatisticsProfile['series'],
  names: string[],
  columns: Record<string, Float64Array>,
): BarStatisticsProfile {
  const relative = names.map((name) => name + TO_MEAN);
  const ratios = relative.map((name) => columns[name]);
  const rows = [...ratios[0].keys()].filter((bar) => ratios.every((values) => !Number.isNaN(values[bar])));
  if (rows.length < 2)
    throw new InputError('Correlations need two bars or more. Make the bars smaller.', 'bars');
  const [before, after] = [names, relative].map((some) =>
    columnProfile(
      some,
      some.map((name) => take(columns[name], rows)),
    ),
  );
  return { series, bars: rows.length, before, after };
}

/** What the mean-relative log form does to the prices inside bars: for the price, and for quotes the bid and ask too. */
export async function barStatisticsProfile(
  loaded: LoadedStudy,
  stage: Stage<BarsResult>,
  job: Job,
): Promise<BarStatisticsProfile[]> {
  requirePositivePrices(
    loaded.ticks,
    'Log ratios to the mean',
    'Use differences, such as q3 - mean.',
    'bars',
  );
  const offered = barStatistics(loaded).map(({ name }) => name);
  const hasBothForms = (name: string): boolean =>
    offered.includes(name + TO_MEAN) && (offered.includes(name) || OF_THE_BAR.includes(name));
  const groups = (['price', 'bid', 'ask'] as const)
    .map((series) => ({
      series,
      names: PRICES.map((name) => (series === 'price' ? name : `${series}_${name}`)).filter(hasBothForms),
    }))
    .filter(({ names }) => names.length > 0);
  const wanted = groups.flatMap(({ names }) => names.flatMap((name) => [name, name + TO_MEAN]));
  const inside = await barColumnsStage(
    loaded,
    stage,
    wanted.filter((name) => offered.includes(name)),
  ).get(job);
  const columns = { ...(await stage.get(job)).bars, ...inside };
  return groups.map(({ series, names }) => profileOf(series, names, columns));
}
