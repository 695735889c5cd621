import { advanceBars, barSize, startBars } from '#quant/bars/advance-bars';
import { BarWriter } from '#quant/bars/bar-writer';
import { BAR_COLUMNS, type Bars } from '#quant/bars/bars';
import { barWords } from '#shared/bar-types';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { countText, decimalText } from '#shared/number-text';
import { type BarSettings, followsFlow, measureOf, sizedBy } from '#shared/schema/bars';
import { DAY, durationText } from '#shared/time';
import { MEMORY_SHARES } from '#workspace/resources';
import { isShort } from '../fill-defaults';
import type { LoadedStudy } from '../load-study';
import { requirePositivePrices } from '../positive-prices';
import type { Stage } from '../stage-cache';

/** The columns double as they grow, and are copied once more at the end. */
const BYTES_A_BAR = 3 * BAR_COLUMNS.length * Float64Array.BYTES_PER_ELEMENT;

export interface BarsResult {
  bars: Bars;
  /** The interval, or the latest threshold. */
  size: number;
}

function sizeSetting(settings: BarSettings): string {
  return `bars.${sizedBy(settings) ?? 'type'}`;
}

function checkSuits({ report, ticks }: LoadedStudy, { type }: BarSettings): void {
  const measure = measureOf(type);
  if (measure !== 'tick' && !report.hasSize) {
    const remedy =
      report.kind === 'quotes' ? 'count quoted size with "quoteSize" (--quote-size)' : 'name the size column';
    const message = `${barWords(type)} bars need trade sizes, and the files have none. Use tick or time bars, or ${remedy}.`;
    throw new InputError(message, 'bars.type');
  }
  if (measure === 'dollar')
    requirePositivePrices(ticks, 'Dollar bars', 'Use volume, tick or time bars.', 'bars.type');
}

/** The sum over all the data of what a type of bar counts. */
function totalOf({ ticks, market }: LoadedStudy, type: BarSettings['type']): number {
  if (type === 'time') return ticks.lastTime - ticks.firstTime;
  const measure = measureOf(type);
  if (measure === 'tick') return ticks.count;
  return ticks.index.segments.reduce(
    (sum, { volume, value }) => sum + (measure === 'volume' ? volume : value * market.multiplier),
    0,
  );
}

async function noBars(
  loaded: LoadedStudy,
  settings: BarSettings,
  size: number | null,
  job: Job,
): Promise<InputError> {
  const { type } = settings;
  if (size === null && !(await isShort(loaded.ticks, loaded.market.session, job.signal))) {
    const lack = followsFlow(settings)
      ? 'nothing counts as bought or sold, for want of a side, a change of price or a size'
      : 'no size was traded';
    return new InputError(
      `Bars a day are sized from earlier full days, and on those ${lack}. Use tick or time bars.`,
      'bars.type',
    );
  }
  const total = totalOf(loaded, type);
  const rounded = (amount: number): number => Number(amount.toPrecision(2));
  let message = `No bar is complete: the data adds up to only ${decimalText(rounded(total))}. Make the bars smaller.`;
  if (type === 'time')
    message = `No bar is complete: the data spans only ${durationText(total)}. Make the bars shorter.`;
  else if (size === null && 'perDay' in settings && settings.perDay) {
    const days = Math.max(1, Math.round(totalOf(loaded, 'time') / DAY));
    const aBar = total / days / settings.perDay;
    // A side has about half of the flow, and the two drift apart by the root of the number of ticks.
    const ticksABar = Math.max(1, loaded.ticks.count / days / settings.perDay);
    const share = type.endsWith('Imbalance') ? ticksABar ** -0.5 : type.endsWith('Run') ? 0.5 : 1;
    const offer = Math.max(rounded(aBar * share), measureOf(type) === 'tick' ? 1 : 0);
    message = `Bars a day are sized from earlier full days, and the data has none. Give a fixed threshold instead, such as ${offer}.`;
  } else if (followsFlow(settings))
    message = 'No bar is complete: neither buying nor selling reaches the threshold. Make the bars smaller.';
  return new InputError(message, sizeSetting(settings));
}

export async function buildBars(loaded: LoadedStudy, settings: BarSettings, job: Job): Promise<BarsResult> {
  checkSuits(loaded, settings);
  const mostBars = (loaded.services.resources.memory * MEMORY_SHARES.oneResult) / BYTES_A_BAR;
  const state = startBars(settings, loaded.market);
  const finished = new BarWriter(loaded.market.multiplier);
  await loaded.ticks.pass({
    signal: job.signal,
    advance(chunk) {
      advanceBars(state, chunk, finished);
      if (finished.count <= mostBars) return;
      const message = `That is over ${countText(mostBars)} bars, more than fit in memory. Make the bars larger, or raise --memory.`;
      throw new InputError(message, sizeSetting(settings));
    },
    onProgress: (fraction) => job.report({ stage: 'bars', doing: 'Building bars', fraction }),
  });
  const size = barSize(state);
  if (size === null || finished.count === 0) throw await noBars(loaded, settings, size, job);
  return { bars: finished.finish(), size };
}

/**
 * The study's bars, or others of the same ticks. The cache keeps the latest results under each name, so bars that
 * are in use side by side need a name each.
 */
export function barsStage(
  loaded: LoadedStudy,
  settings: BarSettings = loaded.study.bars,
  name = 'bars',
): Stage<BarsResult> {
  const { services, ticksKey, market } = loaded;
  return services.cache.stage({
    name,
    inputs: [ticksKey, market, { ...settings, shifted: undefined, statistics: undefined }],
    compute: (job) => buildBars(loaded, settings, job),
  });
}
