import {
  areaY,
  dot,
  line,
  type Markish,
  type PlotOptions,
  pointerX,
  ruleX,
  ruleY,
  text,
} from '@observablehq/plot';
import { compactText, countText } from '#shared/number-text';
import { COLOURS } from '#shared/plots/colours';
import { frame } from '#shared/plots/frame';
import type { TickRun } from '#shared/results/ticks';
import { DAY, MINUTE, type Micros } from '#shared/time';
import { decimalsOf, fixedText } from '../controls/cell-format';
import { zonedText } from '../state/zoned-time';

/** A price to draw a line at. Colours are CSS, such as those of `COLOURS`. */
export interface TickLevel {
  price: number;
  text: string;
  colour: string;
}

/** A glyph on a tick, given by its number or as the first at or after a time. */
export interface TickMark {
  at: { tick: number } | { time: Micros };
  price: number;
  glyph: string;
  colour: string;
}

/** With more ticks than this, their dots would run together. */
const MOST_DOTS = 400;
const HALO = { stroke: COLOURS.background, strokeWidth: 4 };

function pointOf({ fromTick, step, time }: TickRun, { at }: TickMark): number {
  const point = 'tick' in at ? Math.floor((at.tick - fromTick) / step) : time.findIndex((t) => t >= at.time);
  return point in time ? point : time.length - 1;
}

/** As much of a time as tells the run's ticks apart. */
function axisTime({ time }: TickRun, zone: string): (point: number) => string {
  const span = time[time.length - 1] - time[0];
  const [from, to] = span > DAY / 2 ? [5, 16] : [11, span < MINUTE ? 23 : 19];
  return (point) => (point in time ? zonedText(time[point], zone, 'millisecond').slice(from, to) : '');
}

function priceMarks(run: TickRun): Markish[] {
  const { kind, step, last, high, low, bid, ask, size } = run;
  const x = [...last.keys()];
  const curve = kind === 'candles' ? 'linear' : 'step-after';
  const largest = Math.max(...size) || 1;
  const radii = size.map((amount) => 1.8 + 3.5 * Math.sqrt(amount / largest));
  return [
    kind === 'quotes' && x.length === 1 ? ruleX(x, { x, y1: bid, y2: ask, stroke: COLOURS.muted }) : null,
    kind === 'quotes'
      ? areaY(x, { x, y1: bid, y2: ask, curve, fill: COLOURS.muted, fillOpacity: 0.25 })
      : null,
    step > 1 || kind === 'candles' ? ruleX(x, { x, y1: low, y2: high, stroke: COLOURS.muted }) : null,
    line(x, { x, y: last, curve, stroke: COLOURS.accent, strokeWidth: 1 }),
    step === 1 && x.length <= MOST_DOTS
      ? dot(x, { x, y: last, r: radii, fill: COLOURS.accent, fillOpacity: 0.55 })
      : null,
  ];
}

/** Prices in the order of their ticks, which keeps apart those of one instant and closes up the nights. */
export function tickPlot(run: TickRun, zone: string, levels: TickLevel[], marks: TickMark[]): PlotOptions {
  const { kind, step, time, last, high, low, size, bid, ask } = run;
  const x = [...last.keys()];
  const priceText = fixedText(decimalsOf(last));
  const reading = (point: number): string =>
    [
      zonedText(time[point], zone, 'millisecond'),
      priceText(last[point]),
      high[point] > low[point] && `low ${priceText(low[point])}  high ${priceText(high[point])}`,
      kind === 'quotes' && `bid ${priceText(bid[point])}  ask ${priceText(ask[point])}`,
      size[point] > 0 && `size ${compactText(size[point])}`,
      step > 1 && `${countText(step)} ticks a point`,
    ]
      .filter(Boolean)
      .join('   ');
  return {
    ...frame('The price at each tick'),
    marginTop: 18,
    marginBottom: 22,
    marginLeft: 60,
    x: { label: null, tickFormat: axisTime(run, zone), tickSpacing: 110, inset: 8 },
    y: { label: null, grid: true, tickSpacing: 28, inset: 6 },
    r: { type: 'identity' },
    marks: [
      ruleY(levels, { y: 'price', stroke: 'colour', strokeDasharray: '4 3' }),
      ...priceMarks(run),
      text(levels, { y: 'price', text: 'text', fill: 'colour', frameAnchor: 'left', dx: 4, ...HALO }),
      text(marks, {
        x: (mark: TickMark) => pointOf(run, mark),
        y: 'price',
        text: 'glyph',
        fill: 'colour',
        fontSize: 13,
        ...HALO,
      }),
      ruleX(x, pointerX({ x, stroke: COLOURS.muted })),
      text(x, pointerX({ px: x, text: reading, frameAnchor: 'top-left', dy: -15 })),
    ],
    color: { type: 'identity' },
  };
}
