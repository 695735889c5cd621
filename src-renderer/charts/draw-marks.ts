import type { Palette } from './palette';

const CROSS_PIXELS = 3.5;
/** Clears the legend. */
const FLAG_TOP = 56;

export function drawCross(context: CanvasRenderingContext2D, x: number, y: number, colours: Palette): void {
  context.strokeStyle = colours.warning;
  context.lineWidth = 1.5;
  context.beginPath();
  for (const slope of [-1, 1]) {
    context.moveTo(x - CROSS_PIXELS, y - slope * CROSS_PIXELS);
    context.lineTo(x + CROSS_PIXELS, y + slope * CROSS_PIXELS);
  }
  context.stroke();
}

/** A dashed upright line, with words beside it. */
export function drawFlag(
  context: CanvasRenderingContext2D,
  { x, height, text }: { x: number; height: number; text: string },
  colour: string,
  colours: Palette,
): void {
  context.fillStyle = colour;
  for (let y = 0; y < height; y += 7) context.fillRect(Math.round(x), y, 1, 4);
  context.font = `600 11px ${colours.font}`;
  context.strokeStyle = colours.background;
  context.lineWidth = 4;
  context.strokeText(text, x + 6, FLAG_TOP);
  context.fillText(text, x + 6, FLAG_TOP);
}
