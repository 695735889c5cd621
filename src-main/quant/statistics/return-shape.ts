import type { ComparedType, ReturnStatistics } from '#shared/results/comparison';
import { autocorrelation } from './autocorrelation';
import { jarqueBeraWithoutEach } from './chance-lead';
import { densityOf } from './density';
import { jarqueBera } from './jarque-bera';
import { excessKurtosis } from './kurtosis';
import { momentsOf } from './moments';
import { normalQuantiles } from './normal-quantiles';
import { shapiroWilk } from './shapiro-wilk';
import { skew } from './skew';
import { varianceVariation, variation } from './stability';

export interface Closes {
  close: Float64Array;
  /** False where a price is 0 or less. Returns are then changes in price. */
  takesLogs: boolean;
  /** In order: how many of the bars closed in each period, and on how many trading days. */
  periods: { bars: number; days: number }[];
  /** In order: how many of the bars closed in each stretch of the jackknife. */
  stretches: number[];
}

export type ReturnShape = ReturnStatistics & Pick<ComparedType, 'density' | 'quantiles'>;

const DENSITY_REACH = 5;
const QUANTILE_POINTS = 121;
/** With fewer returns than this, a fine grid shows mostly noise. */
const MANY_RETURNS = 2000;

const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** A return belongs to the group of the bar that it ends on, so the first group has one fewer than its bars. */
function grouped(returns: Float64Array, barCounts: number[]): Float64Array[] {
  let end = -1;
  return barCounts.map((bars) => {
    end += bars;
    return returns.subarray(Math.max(0, end - bars), Math.max(0, end));
  });
}

/** How normal, how independent and how steady the returns from close to close are. */
export function returnShape({ close, takesLogs, periods, stretches }: Closes): ReturnShape {
  const returns = close
    .subarray(1)
    .map((price, before) => (takesLogs ? Math.log(price / close[before]) : price - close[before]));
  const moments = momentsOf(returns);
  const deviation = Math.sqrt(moments.second);
  const standardised = returns.map((value) => (value - moments.mean) / deviation).sort();
  const { statistic, p } = jarqueBera(moments);
  const shapiro = shapiroWilk(standardised);
  const spacing = returns.length < MANY_RETURNS ? 0.5 : 0.25;
  const byPeriod = grouped(
    returns,
    periods.map(({ bars }) => bars),
  );
  return {
    jarqueBera: orNull(statistic),
    withoutStretch: jarqueBeraWithoutEach(grouped(returns, stretches)).map(orNull),
    jarqueBeraP: orNull(p),
    shapiroWilk: orNull(shapiro.w),
    shapiroWilkP: orNull(shapiro.p),
    skew: orNull(skew(moments)),
    kurtosis: orNull(excessKurtosis(moments)),
    largest: orNull(Math.max(-standardised[0], standardised[returns.length - 1])),
    serialCorrelation: orNull(autocorrelation(returns, 1)),
    varianceVariation: orNull(varianceVariation(byPeriod)),
    countVariation: orNull(variation(periods.map(({ bars, days }) => bars / days))),
    density: deviation > 0 ? densityOf(standardised, DENSITY_REACH, spacing) : { x: [], y: [] },
    quantiles: deviation > 0 ? normalQuantiles(standardised, QUANTILE_POINTS) : { x: [], y: [] },
  };
}
