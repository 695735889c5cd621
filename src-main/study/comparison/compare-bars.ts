import { max, median, pairs, range, sum } from 'd3-array';
import type { Bars } from '#quant/bars/bars';
import { fittingPeriod, periodsOf } from '#quant/calendar/periods';
import { firstAtLeast } from '#quant/first-at-least';
import { STRETCHES } from '#quant/statistics/chance-lead';
import { closestToNormal } from '#quant/statistics/closest-to-normal';
import { mean } from '#quant/statistics/mean';
import type { DayTotal } from '#quant/ticks/daily-totals';
import type { SizedType } from '#shared/bar-types';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { decimalText } from '#shared/number-text';
import type { ComparedType, Comparison } from '#shared/results/comparison';
import type { BarSizing } from '#shared/schema/bar-sizing';
import { type BarSettings, followsFlow, sizedBy } from '#shared/schema/bars';
import type { Micros } from '#shared/time';
import type { LoadedStudy } from '../load-study';
import { returnShapeTask } from '../pool/return-shape-task';
import { caveats } from './caveats';
import { crowdsOneDay, MATCHED_WITHIN, matchCount, missOf } from './match-count';
import { type SizedBars, sizedBars, sizerOf } from './sized-bars';

/** With fewer ticks to a bar, every type gives much the same bars. */
const LEAST_TICKS_A_BAR = 4;

/** A reason that does not name its type can be given once for many. */
const OWN_NAME = /^[\w ]+? bars (?=need)/;

/** What every type is measured on: the bars that close after `from`. */
interface Common {
  from: Micros;
  days: DayTotal[];
  dates: number[];
  target: number;
  /** The times between the jackknife's stretches. */
  cuts: Micros[];
}

const firstAfter = ({ closeTime }: Bars, time: Micros): number => firstAtLeast(closeTime, time + 1);

function counted(sized: SizedBars, { from }: Common): SizedBars & { count: number } {
  const { bars } = sized;
  return { ...sized, count: bars instanceof InputError ? 0 : bars.close.length - firstAfter(bars, from) };
}

/** Stretches of the clock could be all but empty, so each holds about an equal share of the types' bars. */
function cutsOf(firstTries: SizedBars[], from: Micros): Micros[] {
  const closeTimes = firstTries.flatMap(({ bars }) =>
    bars instanceof InputError ? [] : [bars.closeTime.subarray(firstAfter(bars, from))],
  );
  return range(1, STRETCHES).map(
    (cut) => median(closeTimes, (times) => times[Math.floor((times.length * cut) / STRETCHES)]) ?? from,
  );
}

/** The dates start once the slowest type has warmed up. */
function commonOf(firstTries: SizedBars[], allDays: DayTotal[], perDay: number): Common {
  const from = max(firstTries, ({ bars }) => (bars instanceof InputError ? NaN : bars.openTime[0])) ?? 0;
  // A day of candles ends a microsecond after the next day's first candle opens.
  const days = allDays.filter(({ end }) => end > from + 1);
  return {
    from,
    days,
    dates: days.map(({ date }) => date),
    target: Math.ceil(perDay * days.length),
    cuts: cutsOf(firstTries, from),
  };
}

async function measure(
  { services, ticks }: LoadedStudy,
  settings: BarSettings,
  bars: Bars,
  { from, days, dates, target, cuts }: Common,
  { signal }: Job,
): Promise<Omit<ComparedType, 'type'>> {
  const first = firstAfter(bars, from);
  const count = bars.close.length - first;
  const edgesAt = (times: Micros[]): number[] => [
    first,
    ...times.map((time) => firstAfter(bars, time)),
    bars.close.length,
  ];
  const edges = edgesAt(days.slice(0, -1).map(({ end }) => end));
  const stretches = pairs(edgesAt(cuts), (start, end) => end - start);
  const daily = pairs(edges, (start, end) => end - start);
  const isCrowded = settings.type !== 'time' && sizedBy(settings) === 'perDay' && crowdsOneDay(daily, days);
  const period = fittingPeriod(dates);
  const periods = (period ? periodsOf(dates, period) : []).map(([start, end]) => ({
    bars: edges[end] - edges[start],
    days: end - start,
  }));
  const closes = { close: bars.close.slice(first), takesLogs: ticks.lowest > 0, periods, stretches };
  return {
    settings,
    count,
    isMatched: missOf(count, target) <= MATCHED_WITHIN && !isCrowded,
    boundShare: followsFlow(settings) ? mean(bars.bounded.subarray(first)) : null,
    daily,
    ...(await services.pool.run(returnShapeTask, closes, { signal })),
  };
}

/**
 * Compares types on the same dates, each resized until its count is nearly the common one, since Jarque-Bera grows
 * with the count. That looks at all the dates, so it serves to compare types and never to build a study's bars.
 */
export async function compareBars(
  loaded: LoadedStudy,
  wanted: SizedType[],
  sizing: BarSizing,
  job: Job,
): Promise<Comparison> {
  const { ticks } = loaded;
  const quiet = { ...job, report() {} };
  const sizer = await sizerOf(loaded, sizing, job);
  const ticksADay = sum(sizer.days, (day) => day.ticks) / sizer.days.length;
  const perDay = Math.min(sizing.perDay, Number((ticksADay / LEAST_TICKS_A_BAR).toPrecision(2)));
  const report = (done: number): void =>
    job.report({ stage: 'bars', doing: 'Comparing bars', fraction: done / (3 * wanted.length) });

  const firstTries: SizedBars[] = [];
  for (const [at, type] of wanted.entries()) {
    report(at);
    firstTries.push(await sizedBars(loaded, sizer, type, perDay, quiet));
  }
  const common = commonOf(firstTries, sizer.days, perDay);

  const types: ComparedType[] = [];
  const leftOut: Comparison['leftOut'] = [];
  for (const [at, type] of wanted.entries()) {
    report(wanted.length + 2 * at);
    const { bars, settings } = await matchCount(
      counted(firstTries[at], common),
      common.target,
      async (rate) => counted(await sizedBars(loaded, sizer, type, rate, quiet), common),
    );
    if (bars instanceof InputError) leftOut.push({ type, reason: bars.message.replace(OWN_NAME, 'They ') });
    else types.push({ type, ...(await measure(loaded, settings, bars, common, job)) });
  }
  if (types.length === 0) throw firstTries[0].bars;

  const notes = [
    perDay < sizing.perDay &&
      `The rows are too few for ${decimalText(sizing.perDay)} bars a day, so types are compared at ${decimalText(perDay)}.`,
    sizer.isFixed && 'Under three days are too few to size bars by earlier days, so the sizes are fixed.',
    ticks.lowest <= 0 && 'Some prices are 0 or less, so returns are changes in price, not in its logarithm.',
    ...caveats(types, common.target),
  ].filter((note) => note !== false);
  const { from, dates, target } = common;
  const period = fittingPeriod(dates);
  return {
    from,
    to: ticks.lastTime,
    dates,
    target,
    period,
    types,
    leftOut,
    notes,
    sentence: closestToNormal(types),
  };
}
