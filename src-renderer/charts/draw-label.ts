import type { LabelBox } from '#shared/results/labels';
import { OUTCOME_MARKS } from './outcomes';
import type { Palette } from './palette';

/** A label's box in pixels. */
export interface PlacedBox {
  box: LabelBox;
  left: number;
  exitX: number;
  right: number;
  top: number;
  entryY: number;
  exitY: number;
  bottom: number;
}

function line(context: CanvasRenderingContext2D, x1: number, y1: number, x2: number, y2: number): void {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
}

export function drawExit(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  size: number,
): void {
  const { exitX: x, exitY: y } = placed;
  const { outcome } = placed.box;
  context.fillStyle = colours[OUTCOME_MARKS[outcome].colour];
  context.beginPath();
  if (outcome === 'timeout') context.rect(x - 0.7 * size, y - 0.7 * size, 1.4 * size, 1.4 * size);
  else {
    const tip = outcome === 'profit' ? -size : size;
    context.moveTo(x, y + tip);
    context.lineTo(x + size, y - 0.7 * tip);
    context.lineTo(x - size, y - 0.7 * tip);
  }
  context.fill();
}

/** The barriers reach to the horizon; the shading stops at the exit. `strength` is from 0 to 1. */
export function drawBarriers(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  strength: number,
): void {
  const { left, exitX, right, top, entryY, bottom } = placed;
  for (const [colour, y] of [
    [colours.up, top],
    [colours.down, bottom],
  ] as const) {
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = 0.2 * strength;
    context.fillRect(left, entryY, exitX - left, y - entryY);
    context.globalAlpha = 0.07 * strength;
    context.fillRect(exitX, entryY, right - exitX, y - entryY);
    context.globalAlpha = strength;
    line(context, left, Math.round(y) + 0.5, right, Math.round(y) + 0.5);
  }
  context.strokeStyle = colours.muted;
  context.setLineDash([3, 3]);
  line(context, Math.round(right) + 0.5, top, Math.round(right) + 0.5, bottom);
  context.setLineDash([]);
}

/** A dot at the entry, joined to the outcome's mark at the exit. */
export function drawPath(
  context: CanvasRenderingContext2D,
  placed: PlacedBox,
  colours: Palette,
  size: number,
): void {
  const { box, left, entryY, exitX, exitY } = placed;
  context.strokeStyle = colours[OUTCOME_MARKS[box.outcome].colour];
  line(context, left, entryY, exitX, exitY);
  drawExit(context, placed, colours, size);
  context.fillStyle = colours.text;
  context.beginPath();
  context.arc(left, entryY, size / 2, 0, 2 * Math.PI);
  context.fill();
}
