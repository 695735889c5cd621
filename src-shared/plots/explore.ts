import {
  type Markish,
  type PlotOptions,
  dot,
  line,
  rect,
  ruleX,
  ruleY,
  text,
  tip,
  pointer,
} from '@observablehq/plot';
import { MEASURE_HEADS, figureText } from '../explore-tables';
import { scoreText } from '../number-text';
import type { LaggedCorrelations, Measure, Ranking, ScaledSeries, Scaling } from '../results/explore';
import { MILLISECOND } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

const SERIES_COLOURS = [
  'tick',
  'dollar',
  'volume',
  'tick-imbalance',
  'dollar-imbalance',
  'volume-imbalance',
  'volume-run',
  'time',
].map((type) => `var(--bar-${type})`);
const SCALED_AXES: Record<Scaling, string> = {
  start: 'First value = 100',
  range: 'Share of its own range',
  zScore: 'Deviations from its mean',
  none: 'Value',
};
const LETTER_PIXELS = 6.4;
const NAME_GAP = 0.04;
const axis = { labelArrow: false, labelAnchor: 'center' } as const;

const nameRoom = (names: string[]): number =>
  16 + LETTER_PIXELS * Math.max(0, ...names.map(({ length }) => length));
const hover = (data: object[], channels: Record<string, unknown>): Markish => tip(data, pointer(channels));

/** Puts each series in a strip of its own, under its name. */
function inStrips(names: string[]): PlotOptions {
  return { fy: { domain: names, label: null, axis: 'right', padding: 0.18 }, marginRight: nameRoom(names) };
}

/** The heights of the lines' last points, moved apart so that their names can be read. */
function nameHeights({ lines }: ScaledSeries): { name: string; value: number }[] {
  const all = lines.flatMap(({ values }) => values);
  const gap = NAME_GAP * (Math.max(...all) - Math.min(...all));
  const ends = lines.map(({ name, values }) => ({ name, value: values.at(-1) ?? NaN }));
  ends.sort((one, other) => other.value - one.value);
  for (let at = 1; at < ends.length; at++)
    ends[at].value = Math.min(ends[at].value, ends[at - 1].value - gap);
  return ends;
}

/** @param timeText A time in microseconds, in the zone that the user reads. */
export function seriesPlot(
  series: ScaledSeries,
  areReturns: boolean,
  timeText: (time: number) => string,
): PlotOptions {
  const names = series.lines.map(({ name }) => name);
  const points = series.lines.flatMap(({ name, time, values }) =>
    values.map((value, at) => ({ name, time: time[at], date: new Date(time[at] / MILLISECOND), value })),
  );
  const channels = { x: 'date', y: 'value', fy: areReturns ? 'name' : undefined };
  const title = ({ name, time, value }: (typeof points)[number]): string =>
    `${name}\n${timeText(time)}\n${figureText(value)}`;
  const label = areReturns && series.scaling === 'none' ? 'Log return' : SCALED_AXES[series.scaling];
  const ends = {
    y: 'value',
    text: 'name',
    fill: 'name',
    frameAnchor: 'right',
    textAnchor: 'start',
    dx: 6,
  } as const;
  return {
    ...frame('The chosen columns over time'),
    ...(areReturns ? inStrips(names) : { marginRight: nameRoom(names) }),
    x: { ...axis, label: 'Time (UTC)', type: 'utc' },
    y: {
      label,
      labelArrow: false,
      labelAnchor: 'top',
      grid: true,
      ticks: areReturns && names.length > 2 ? 2 : 8,
    },
    color: { domain: names, range: SERIES_COLOURS },
    marks: [
      line(points, { ...channels, stroke: 'name', strokeWidth: 1 }),
      areReturns ? null : text(nameHeights(series), ends),
      hover(points, { ...channels, title }),
    ],
  };
}

/** A strip of stems for each column, over the band that chance stays in. */
export function lagPlot(columns: LaggedCorrelations['columns'], lags: number[], label: string): PlotOptions {
  const points = columns.flatMap(({ name, band, values }) =>
    values.map((value, at) => ({
      name,
      lag: lags[at],
      value,
      isOutside: Math.abs(value ?? 0) > (band ?? 1),
    })),
  );
  const [x1, x2] = [lags[0] - 0.5, lags[lags.length - 1] + 0.5];
  const channels = { x: 'lag', y: 'value', fy: 'name' };
  const colour = ({ isOutside }: (typeof points)[number]): string =>
    isOutside ? COLOURS.accent : COLOURS.muted;
  const title = ({ name, lag, value }: (typeof points)[number]): string =>
    `${name}\nLag ${lag}: ${scoreText(value)}`;
  return {
    ...frame('The correlation at each lag, and the band of chance'),
    ...inStrips(columns.map(({ name }) => name)),
    x: {
      ...axis,
      label,
      domain: [x1, x2],
      tickSize: 0,
      tickFormat: (lag: number) => (Number.isInteger(lag) ? String(lag) : ''),
    },
    y: { label: 'Correlation', labelArrow: false, labelAnchor: 'top', ticks: columns.length > 2 ? 2 : 6 },
    marks: [
      rect(columns, {
        x1,
        x2,
        y1: ({ band }) => -band,
        y2: 'band',
        fy: 'name',
        fill: COLOURS.muted,
        fillOpacity: 0.18,
      }),
      ruleY([0], { stroke: COLOURS.muted, strokeOpacity: 0.5 }),
      ruleX(points, { ...channels, stroke: colour, strokeWidth: 2 }),
      lags.length > 100 ? null : dot(points, { ...channels, fill: colour, r: 2.5 }),
      hover(points, { ...channels, title }),
    ],
  };
}

/** The leading features on one measure, beside the level of luck. */
export function rankingPlot({ columns, luck }: Ranking, measure: Measure, most: number): PlotOptions {
  const shown = columns.slice(0, most).map((column) => ({ name: column.name, value: column[measure] }));
  const names = shown.map(({ name }) => name);
  const level = luck?.[measure] ?? 0;
  const isFirst = measure === 'correlation';
  const colour = ({ value }: (typeof shown)[number]): string =>
    Math.abs(value) > level ? COLOURS.accent : COLOURS.muted;
  return {
    ...frame(`The leading features by ${MEASURE_HEADS[measure].name}`),
    marginLeft: isFirst ? nameRoom(names) : 12,
    marginRight: 16,
    x: { ...axis, label: measure === 'information' ? 'nats' : null, ticks: 3, nice: true },
    y: { domain: names, label: null, axis: isFirst ? 'left' : null, tickSize: 0, grid: true },
    marks: [
      ruleX([0], { stroke: COLOURS.muted }),
      ruleY(shown, { y: 'name', x: 'value', stroke: colour, strokeWidth: 7 }),
      ruleX(isFirst ? [-level, level] : [level], { stroke: COLOURS.warning, strokeDasharray: '4 3' }),
      text([level], { x: [level], text: ['luck'], frameAnchor: 'top', dy: -12, fill: COLOURS.warning }),
      hover(shown, {
        x: 'value',
        y: 'name',
        title: ({ name, value }: (typeof shown)[number]) => `${name}\n${figureText(value)}`,
      }),
    ],
  };
}
