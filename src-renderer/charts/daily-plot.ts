import { line, type PlotOptions, pointerX, rectY, ruleX, ruleY, text } from '@observablehq/plot';
import { compactText } from '#shared/number-text';
import { COLOURS } from '#shared/plots/colours';
import { frame } from '#shared/plots/frame';
import type { DailySeries } from '#shared/results/coverage';
import { DAY, isoTime, MILLISECOND } from '#shared/time';

/** Under this many days, the axis would otherwise be marked in hours. */
const FEW_DAYS = 9;
const MEANS = [
  { key: 'monthMeans', name: '1-month mean', glyph: '──', colour: COLOURS.accent, dashes: 'none', dx: 0 },
  {
    key: 'yearMeans',
    name: '12-month mean',
    glyph: '- - -',
    colour: COLOURS.warning,
    dashes: '5 2',
    dx: 112,
  },
] as const;

const dateAt = (date: number): Date => new Date((date * DAY) / MILLISECOND);

/** A column for each day, under its trailing means. The day at the pointer is read out above. */
export function dailyPlot(dates: number[], series: DailySeries): PlotOptions {
  const days = [...dates.keys()];
  const x = dates.map(dateAt);
  const means = MEANS.filter(({ key }) => series[key].at(-1) !== null);
  const isShort = dates[dates.length - 1] - dates[0] < FEW_DAYS;
  const half = dates.length > 100 ? 0.5 : 0.4;
  const reading = (day: number): string =>
    [
      `${isoTime(dates[day] * DAY).slice(0, 10)}: ${compactText(series.amounts[day])}`,
      ...means.map(({ key, name }) => `${name} ${compactText(series[key][day])}`),
    ].join('\n');
  return {
    ...frame('The amount on each trading day, and its trailing means'),
    marginTop: 20,
    marginBottom: 32,
    marginLeft: 40,
    marginRight: 8,
    x: { type: 'utc', label: null, ticks: isShort ? 'day' : undefined, tickSpacing: 60 },
    y: { label: null, grid: true, tickFormat: compactText, tickSpacing: 30 },
    marks: [
      rectY(days, {
        x1: dates.map((date) => dateAt(date - half)),
        x2: dates.map((date) => dateAt(date + half)),
        y: series.amounts,
        fill: 'var(--candle-quiet)',
        fillOpacity: 0.7,
      }),
      ruleY([0], { stroke: COLOURS.muted }),
      ...means.flatMap(({ key, name, glyph, colour, dashes, dx }) => [
        line(days, { x, y: series[key], stroke: colour, strokeDasharray: dashes }),
        text([`${glyph} ${name}`], { frameAnchor: 'top-left', dx, dy: -17, fill: colour }),
      ]),
      ruleX(days, pointerX({ x, stroke: COLOURS.muted })),
      text(
        days,
        pointerX({
          px: x,
          text: reading,
          frameAnchor: 'top-left',
          dx: 6,
          dy: 2,
          fill: 'currentColor',
          stroke: COLOURS.background,
          strokeWidth: 4,
        }),
      ),
    ],
  };
}
