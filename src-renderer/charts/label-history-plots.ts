import { type PlotOptions, rect, rectY, ruleY } from '@observablehq/plot';
import { classColour } from '#shared/plots/class-balance';
import { COLOURS } from '#shared/plots/colours';
import { frame } from '#shared/plots/frame';
import { binsPlot } from '#shared/plots/label-distribution';
import { labelText } from '#shared/plots/label-text';
import { countText } from '#shared/number-text';
import type { Bin, Period } from '#shared/results/events';
import { DAY, HOUR, MILLISECOND, MINUTE, SECOND } from '#shared/time';
import { wallClock } from '../state/zoned-time';

const HOLDING_UNITS = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: SECOND };

function overTime(description: string, axis: object): PlotOptions {
  return {
    ...frame(description),
    marginLeft: 44,
    marginRight: 8,
    x: { type: 'utc', label: null, tickSpacing: 70 },
    y: { labelArrow: false, grid: true, tickSpacing: 28, ...axis },
  };
}

function spanIn(zone: string): Record<'x1' | 'x2', (period: Pick<Period, 'from' | 'to'>) => Date> {
  const dateOf = (time: number): Date => new Date(wallClock(time, zone) / MILLISECOND);
  return { x1: ({ from }) => dateOf(from), x2: ({ to }) => dateOf(to) };
}

/** Classes are stacked with the lowest at the bottom. */
export function balanceOverTimePlot(periods: Period[], zone: string): PlotOptions {
  const shares = periods.flatMap(({ from, to, classes }) => classes.map((one) => ({ from, to, ...one })));
  const labels = [...new Set(shares.map(({ label }) => label))].sort((a, b) => a - b);
  return {
    ...overTime("Each class's share of the labels over time", {
      label: `Share of ${labels.map(labelText).join(', ')}, from the bottom`,
      tickFormat: '%',
    }),
    marks: [
      rectY(shares, {
        ...spanIn(zone),
        y: 'count',
        offset: 'normalize',
        fill: ({ label }) => classColour(label),
        stroke: COLOURS.background,
        strokeWidth: 0.5,
        title: ({ label, count }) => `${labelText(label)}: ${countText(count)}`,
      }),
    ],
  };
}

export function quantilesOverTimePlot(periods: Period[], zone: string): PlotOptions {
  const rows = periods.flatMap(({ from, to, quantiles }) => {
    const [low, median, high] = quantiles ?? [];
    return quantiles ? { from, to, low, median, high } : [];
  });
  return {
    ...overTime('The spread of the labels over time', { label: 'Median, and 10th to 90th percentile' }),
    marginLeft: 56,
    marks: [
      rect(rows, { ...spanIn(zone), y1: 'low', y2: 'high', fill: COLOURS.accent, fillOpacity: 0.3 }),
      ruleY(rows, { ...spanIn(zone), y: 'median', stroke: COLOURS.accent, strokeWidth: 2 }),
    ],
  };
}

export function concurrencyPlot(periods: Period[], zone: string): PlotOptions {
  const rows = periods.map(({ from, to, concurrency }) => ({ from, to, ...concurrency }));
  const columns = { ...spanIn(zone), y1: 0, fill: COLOURS.accent };
  return {
    ...overTime('How many labels span a bar, over time', { label: 'Labels on a bar: mean, and most' }),
    marks: [
      rect(rows, { ...columns, y2: 'most', fillOpacity: 0.3 }),
      rect(rows, { ...columns, y2: 'mean' }),
      ruleY([0]),
    ],
  };
}

export function holdingPlot(bins: Bin[]): PlotOptions {
  const longest = bins.at(-1)?.to ?? 0;
  const [unit, size] = Object.entries(HOLDING_UNITS).find(([, size]) => longest >= 3 * size) ?? [
    'ms',
    MILLISECOND,
  ];
  const inUnit = bins.map(({ from, to, count }) => ({ from: from / size, to: to / size, count }));
  return binsPlot(inUnit, `Time to the exit, in ${unit}`);
}
