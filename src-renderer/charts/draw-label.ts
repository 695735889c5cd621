import { labelText } from '#shared/plots/label-text';
import type { EventMark } from '#shared/results/events';
import type { LabelBox } from '#shared/results/labels';
import { EVENT_MARKS, markOf } from './outcomes';
import type { Projection } from './overlay';
import type { Palette } from './palette';

/** A label's box in pixels. */
export interface PlacedBox {
  box: LabelBox;
  /** The event, which a delay puts before the entry at `left`. */
  eventX: number;
  left: number;
  exitX: number;
  right: number;
  top: number;
  entryY: number;
  exitY: number;
  bottom: number;
  guide?: [x1: number, y1: number, x2: number, y2: number];
}

const MARK_RISE = 18;

export function placeBox(box: LabelBox, { x, y }: Projection): PlacedBox {
  const { entryPrice, exitPrice, guide } = box;
  // An extremum is about its own bar, so its mark goes there.
  const isInPlace = box.type === 'extrema';
  return {
    box,
    eventX: x(box.bar + 0.5),
    left: x(box.entryBar + 0.5),
    exitX: x((isInPlace ? box.bar : box.exitBar) + 0.5),
    right: x(box.deadlineBar + 0.5),
    top: y(box.upper ?? Math.max(entryPrice, exitPrice)),
    entryY: y(entryPrice),
    exitY: y(isInPlace ? entryPrice : exitPrice),
    bottom: y(box.lower ?? Math.min(entryPrice, exitPrice)),
    guide: guide ? [x(guide.fromBar + 0.5), y(guide.from), x(guide.toBar + 0.5), y(guide.to)] : undefined,
  };
}

function line(context: CanvasRenderingContext2D, x1: number, y1: number, x2: number, y2: number): void {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
}

function dashed(context: CanvasRenderingContext2D, ...ends: [number, number, number, number]): void {
  context.setLineDash([3, 3]);
  line(context, ...ends);
  context.setLineDash([]);
}

const crisp = (pixel: number): number => Math.round(pixel) + 0.5;

export function drawExit(
  context: CanvasRenderingContext2D,
  { box, exitX: x, exitY: y }: PlacedBox,
  colours: Palette,
  size: number,
): void {
  const { colour } = markOf(box);
  context.fillStyle = colours[colour];
  context.beginPath();
  if (colour === 'muted') {
    const half = (box.type === 'extrema' ? 0.35 : 0.7) * size;
    context.rect(x - half, y - half, 2 * half, 2 * half);
  } else {
    const tip = colour === 'up' ? -size : size;
    const middle = box.type === 'extrema' ? y + 2 * tip : y;
    context.moveTo(x, middle + tip);
    context.lineTo(x + size, middle - 0.7 * tip);
    context.lineTo(x - size, middle - 0.7 * tip);
  }
  context.fill();
}

/** The barriers reach to the horizon; the shading stops at the exit. A short's profit is the lower one. */
function drawBarriers(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  strength: number,
): void {
  const { box, left, exitX, right, top, entryY, bottom } = placed;
  for (const [colour, y] of [
    [colours.up, box.side < 0 ? bottom : top],
    [colours.down, box.side < 0 ? top : bottom],
  ] as const) {
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = 0.2 * strength;
    context.fillRect(left, entryY, exitX - left, y - entryY);
    context.globalAlpha = 0.07 * strength;
    context.fillRect(exitX, entryY, right - exitX, y - entryY);
    context.globalAlpha = strength;
    line(context, left, crisp(y), right, crisp(y));
  }
  context.strokeStyle = colours.muted;
  dashed(context, crisp(right), top, crisp(right), bottom);
}

/** The entry's level up to when the label is known, and the move from it, unless a guide tells more. */
function drawReach(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  strength: number,
): void {
  const { box, left, exitX, right, entryY, exitY, guide } = placed;
  context.fillStyle = colours[markOf(box).colour];
  context.globalAlpha = 0.16 * strength;
  if (!guide) context.fillRect(left, entryY, exitX - left, exitY - entryY);
  context.globalAlpha = strength;
  context.strokeStyle = colours.muted;
  dashed(context, left, crisp(entryY), right, crisp(entryY));
}

/** What a label looks at. `strength` is from 0 to 1. */
export function drawExtent(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  strength: number,
): void {
  if (placed.box.type === 'tripleBarrier') drawBarriers(context, placed, colours, strength);
  else if (placed.box.type !== 'extrema') drawReach(context, placed, colours, strength);
}

/** A dot at the entry, and a line to the label's mark: its guide if it has one, or else straight to the exit. */
export function drawPath(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  size: number,
): void {
  const { box, eventX, left, entryY, exitX, exitY, guide } = placed;
  context.strokeStyle = colours.muted;
  if (eventX < left) dashed(context, eventX, entryY, left, entryY);
  context.strokeStyle = colours[markOf(box).colour];
  line(context, ...(guide ?? [left, entryY, exitX, exitY]));
  const isAtGuide = guide && box.type !== 'extrema';
  drawExit(context, isAtGuide ? { ...placed, exitX: guide[2], exitY: guide[3] } : placed, colours, size);
  if (box.type === 'extrema') return;
  context.fillStyle = colours.text;
  context.beginPath();
  context.arc(left, entryY, size / 2, 0, 2 * Math.PI);
  context.fill();
}

/** An edit's mark stands on a stalk, clear of the label's own. */
export function drawEventMark(
  context: CanvasRenderingContext2D,
  { bar, price, kind, label }: EventMark,
  projection: Projection,
  colours: Palette,
): void {
  const { glyph, colour } = EVENT_MARKS[kind];
  const [x, y] = [projection.x(bar + 0.5), projection.y(price)];
  const rise = kind === 'leftOut' ? 0 : MARK_RISE;
  context.fillStyle = context.strokeStyle = colours[colour];
  context.lineWidth = 1;
  if (rise > 0) line(context, x, y, x, y - rise + 5);
  context.font = `600 11px ${colours.font}`;
  context.textBaseline = 'middle';
  const start = x - context.measureText(glyph).width / 2;
  const text = label === undefined ? glyph : `${glyph} ${labelText(label)}`;
  context.strokeStyle = colours.background;
  context.lineWidth = 3;
  context.strokeText(text, start, y - rise);
  context.fillText(text, start, y - rise);
}
