import type { ComparedType, ReturnStatistics } from '#shared/results/comparison';
import { autocorrelation } from './autocorrelation';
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
}

export type ReturnShape = ReturnStatistics & Pick<ComparedType, 'density' | 'quantiles'>;

const DENSITY_REACH = 5;
const QUANTILE_POINTS = 121;
/** With fewer returns than this, a fine grid shows mostly noise. */
const MANY_RETURNS = 2000;

const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** A return belongs to the period of the bar that it ends on, so the first period has one fewer than its bars. */
function byPeriod(returns: Float64Array, periods: Closes['periods']): Float64Array[] {
  let end = -1;
  return periods.map(({ bars }) => {
    end += bars;
    return returns.subarray(Math.max(0, end - bars), Math.max(0, end));
  });
}

/** How normal, how independent and how steady the returns from close to close are. */
export function returnShape({ close, takesLogs, periods }: Closes): ReturnShape {
  const returns = close
    .subarray(1)
    .map((price, before) => (takesLogs ? Math.log(price / close[before]) : price - close[before]));
  const moments = momentsOf(returns);
  const deviation = Math.sqrt(moments.second);
  const standardised = returns.map((value) => (value - moments.mean) / deviation).sort();
  const { statistic, p } = jarqueBera(moments);
  const shapiro = shapiroWilk(standardised);
  const spacing = returns.length < MANY_RETURNS ? 0.5 : 0.25;
  return {
    jarqueBera: orNull(statistic),
    jarqueBeraP: orNull(p),
    shapiroWilk: orNull(shapiro.w),
    shapiroWilkP: orNull(shapiro.p),
    skew: orNull(skew(moments)),
    kurtosis: orNull(excessKurtosis(moments)),
    largest: orNull(Math.max(-standardised[0], standardised[returns.length - 1])),
    serialCorrelation: orNull(autocorrelation(returns, 1)),
    varianceVariation: orNull(varianceVariation(byPeriod(returns, periods))),
    countVariation: orNull(variation(periods.map(({ bars, days }) => bars / days))),
    density: deviation > 0 ? densityOf(standardised, DENSITY_REACH, spacing) : { x: [], y: [] },
    quantiles: deviation > 0 ? normalQuantiles(standardised, QUANTILE_POINTS) : { x: [], y: [] },
  };
}
