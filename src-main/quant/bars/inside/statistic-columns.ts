import { SECOND } from '#shared/time';
import { logRatio } from '../log-ratio';
import type { PriceSeries } from './inside-bars';
import type { PriceStatistics } from './level-statistics';
import type { TickColumn } from './tick-column';

/** A statistic that moves with the price level has a second form, `NAME_to_mean`, which does not. */
export const TO_MEAN = '_to_mean';

const EXTREMES = { open: 'first', high: 'highest', low: 'lowest', close: 'last' };
const QUARTILES = { q1: 'lower quartile of the', median: 'median', q3: 'upper quartile of the' };

function seriesColumns(series: PriceSeries): TickColumn[] {
  const column = (name: string, description: string, value: (of: PriceStatistics) => number): TickColumn => ({
    name: series === 'price' ? name : `${series}_${name}`,
    description,
    needs: { series: [series] },
    value: (inside) => value(inside.series[series]),
  });
  const entries = (words: object): [keyof PriceStatistics, string][] =>
    Object.entries(words) as [keyof PriceStatistics, string][];
  const prices = entries({ ...EXTREMES, ...QUARTILES });
  return [
    // The bar has its own open, high, low and close.
    ...(series === 'price' ? entries(QUARTILES) : prices).map(([name, words]) =>
      column(name, `The ${words} ${series} in the bar.`, (of) => of[name]),
    ),
    column('mean', `The mean ${series} of the bar's ticks.`, ({ mean }) => mean),
    column('deviation', `The standard deviation of the ${series} in the bar.`, ({ deviation }) => deviation),
    column('trend', `Spearman's correlation of the ${series} with time, from −1 to 1.`, ({ trend }) => trend),
    column('log_return', `The log of the bar's last ${series} over its first.`, (of) =>
      logRatio(of.close, of.open),
    ),
    ...prices.map(([name, words]) =>
      column(name + TO_MEAN, `The log of the ${words} ${series} over the mean.`, (of) =>
        logRatio(of[name], of.mean),
      ),
    ),
    column(
      `deviation${TO_MEAN}`,
      `The standard deviation of the ${series} over its mean.`,
      ({ deviation, mean }) => (mean > 0 ? deviation / mean : NaN),
    ),
  ];
}

/** The prices of a bar of candles reach beyond their closes, which are all that its statistics see. */
function fromBar(name: 'open' | 'high' | 'low' | 'vwap', words: string): TickColumn {
  return {
    name: name + TO_MEAN,
    description: `The log of the ${words} price over the mean.`,
    needs: { series: ['price'] },
    value: ({ series }, bars, bar) => logRatio(bars[name][bar], series.price.mean),
  };
}

const OF_THE_BAR: TickColumn[] = [
  ...(['open', 'high', 'low'] as const).map((name) => fromBar(name, EXTREMES[name])),
  {
    name: 'log_return',
    description: "The log of the bar's close over its open.",
    needs: {},
    value: (_inside, { open, close }, bar) => logRatio(close[bar], open[bar]),
  },
];

const DURATION: TickColumn = {
  name: 'duration',
  description: "The seconds from the bar's open time to its close time.",
  needs: {},
  value: (_inside, { openTime, closeTime }, bar) => (closeTime[bar] - openTime[bar]) / SECOND,
};

const BUY_VOLUME: TickColumn = {
  name: 'buy_volume',
  description: "The size bought, by the file's aggressor flag or else by the tick rule.",
  needs: { buys: 'volume' },
  value: ({ buys }) => buys,
};

const BUY_TICKS: TickColumn = {
  name: 'buy_ticks',
  description: "The ticks that are buys, by the file's aggressor flag or else by the tick rule.",
  needs: { buys: 'tick' },
  value: ({ buys }) => buys,
};

const SPREAD: TickColumn = {
  name: 'spread',
  description: 'The mean of ask less bid.',
  needs: { series: ['bid', 'ask'] },
  value: ({ series }) => series.ask.mean - series.bid.mean,
};

/** The statistics inside bars that such ticks have. */
export function statisticColumns(has: { size: boolean; quotes: boolean }): TickColumn[] {
  return [
    ...seriesColumns('price').map((column) => OF_THE_BAR.find(({ name }) => name === column.name) ?? column),
    ...(has.size ? [fromBar('vwap', 'size-weighted'), BUY_VOLUME] : [BUY_TICKS]),
    DURATION,
    ...(has.quotes ? [SPREAD, ...seriesColumns('bid'), ...seriesColumns('ask')] : []),
  ];
}
