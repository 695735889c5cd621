import { areaY, dot, line, type Markish, type PlotOptions, pointer, ruleY, text } from '@observablehq/plot';
import { barColour, barDashes, barTitle } from '../bar-types';
import { compactText } from '../number-text';
import type { ComparedType, Comparison, Curve } from '../results/comparison';
import { DAY, MILLISECOND } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

/** Under this many days, each gets a dot and a mark on the axis. */
const FEW_DAYS = 9;
/** Over this many, a line of single days is a blur. */
const MANY_DAYS = 120;
const DAYS_A_MEAN = 7;

const axis = (label: string): object => ({ label, labelAnchor: 'center', labelArrow: false });
const compact = (description: string): PlotOptions => ({
  ...frame(description),
  marginTop: 8,
  marginBottom: 32,
  marginLeft: 52,
  marginRight: 12,
  color: { type: 'identity' },
});

/** A line for each type. The one nearest the pointer is named. */
function typeLines(types: ComparedType[], curveOf: (compared: ComparedType) => Curve): Markish[] {
  const curves = types.map((compared) => {
    const { x, y } = curveOf(compared);
    return x.map((x, at) => ({
      x,
      y: y[at],
      name: barTitle(compared.type),
      colour: barColour(compared.type),
    }));
  });
  const halo = { stroke: COLOURS.background, strokeWidth: 4 };
  return [
    ...curves.map((points, at) =>
      line(points, {
        x: 'x',
        y: 'y',
        stroke: barColour(types[at].type),
        strokeDasharray: barDashes(types[at].type),
      }),
    ),
    dot(curves.flat(), pointer({ x: 'x', y: 'y', fill: 'colour' })),
    text(
      curves.flat(),
      pointer({
        px: 'x',
        py: 'y',
        text: ({ name, y }) => `${name}: ${compactText(y)}`,
        fill: 'colour',
        frameAnchor: 'top-left',
        dx: 6,
        ...halo,
      }),
    ),
  ];
}

export function returnDensityPlot({ types }: Comparison): PlotOptions {
  const x = Array.from({ length: 101 }, (_, at) => at / 10 - 5);
  const y = x.map((z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI));
  return {
    ...compact("The density of each type's standardised returns, over the normal's"),
    x: { ...axis('Return (deviations)'), tickSpacing: 40 },
    y: { ...axis('Density'), grid: true, tickSpacing: 30 },
    marks: [
      areaY(x, { x, y, fill: COLOURS.muted, fillOpacity: 0.25 }),
      ...typeLines(types, ({ density }) => density),
    ],
  };
}

export function quantilePlot({ types }: Comparison): PlotOptions {
  const reach = Math.max(0, ...types.flatMap(({ quantiles }) => quantiles.x));
  const ends = [-reach, reach];
  return {
    ...compact("The quantiles of each type's standardised returns, against the normal's"),
    x: { ...axis('Normal quantile (deviations)'), tickSpacing: 40 },
    y: { ...axis('Return (deviations)'), grid: true, tickSpacing: 30 },
    marks: [
      line(ends, { x: ends, y: ends, stroke: COLOURS.muted, strokeOpacity: 0.4, strokeWidth: 4 }),
      ...typeLines(types, ({ quantiles }) => quantiles),
    ],
  };
}

function trailingMean(values: number[], length: number): number[] {
  return values.map((_, at) => {
    const recent = values.slice(Math.max(0, at + 1 - length), at + 1);
    return recent.reduce((sum, value) => sum + value) / recent.length;
  });
}

export function barsADayPlot({ types, dates, target }: Comparison): PlotOptions {
  const x = dates.map((date) => (date * DAY) / MILLISECOND);
  const length = dates.length > MANY_DAYS ? DAYS_A_MEAN : 1;
  const isShort = dates[dates.length - 1] - dates[0] < FEW_DAYS;
  return {
    ...compact('The bars of each type on each trading day'),
    x: { type: 'utc', label: null, ticks: isShort ? 'day' : undefined, tickSpacing: 40, inset: 6 },
    y: {
      ...axis(length > 1 ? `Bars (${length}-day mean)` : 'Bars'),
      grid: true,
      zero: true,
      nice: true,
      tickFormat: compactText,
      tickSpacing: 30,
    },
    marks: [
      ruleY([target / dates.length], { stroke: COLOURS.muted, strokeOpacity: 0.4, strokeWidth: 4 }),
      ...typeLines(types, ({ daily }) => ({ x, y: trailingMean(daily, length) })),
      ...(isShort
        ? types.map(({ type, daily }) => dot(x, { x, y: daily, r: 2, fill: barColour(type) }))
        : []),
    ],
  };
}
