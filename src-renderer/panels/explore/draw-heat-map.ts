import type { ColumnCorrelations, HeatMap } from '#shared/results/explore';
import type { Palette } from '../../charts/palette';

const [LEFT, RIGHT, BOTTOM, LINE] = [150, 56, 22, 12];
/** The least width of a cell that its figure fits in. */
const FIGURE_PIXELS = 36;
const FORMULA_PIXELS = 44;
const KEY_STEPS = 40;

export function heatMapArea(width: number, height: number): { x: number; wide: number; tall: number } {
  return { x: LEFT, wide: width - LEFT - RIGHT, tall: height - BOTTOM };
}

/** The columns' names if they fit, else their formulas' where these lie together, else a name now and then. */
function axisNames(
  columns: ColumnCorrelations['columns'],
  room: number,
  formulaRoom = room,
): { text: string; middle: number }[] {
  const starts = [...columns.keys()].filter((at) => columns[at].group !== columns[at - 1]?.group);
  if (columns.length > room && starts.length > 1 && starts.length <= formulaRoom) {
    return starts
      .map((start, at) => ({ start, end: starts[at + 1] ?? columns.length }))
      .filter(({ start, end }) => end - start >= columns.length / formulaRoom / 2)
      .map(({ start, end }) => ({ text: columns[start].group, middle: (start + end) / 2 }));
  }
  const every = Math.ceil(columns.length / room);
  return columns.flatMap(({ name }, at) => (at % every === 0 ? [{ text: name, middle: at + 0.5 }] : []));
}

export function drawHeatMap(
  { left, top, size, step, values }: HeatMap,
  columns: ColumnCorrelations['columns'],
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  colours: Palette,
): void {
  const { x, wide, tall } = heatMapArea(width, height);
  const side = Math.ceil(size / step);
  const edge = (cell: number, length: number): number =>
    Math.round((Math.min(size, cell * step) * length) / size);
  function paint(value: number, ...box: [number, number, number, number]): void {
    context.fillStyle = value < 0 ? colours.down : colours.accent;
    context.globalAlpha = 0.85 * Math.abs(value);
    context.fillRect(...box);
    context.globalAlpha = 1;
  }

  context.textAlign = 'center';
  values.forEach((value, cell) => {
    const [across, down] = [cell % side, Math.floor(cell / side)];
    const [x0, x1, y0, y1] = [
      edge(across, wide),
      edge(across + 1, wide),
      edge(down, tall),
      edge(down + 1, tall),
    ];
    paint(value, x + x0, y0, x1 - x0, y1 - y0);
    if (wide / size < FIGURE_PIXELS || tall / size < LINE) return;
    context.fillStyle = colours.text;
    context.fillText(value.toFixed(2), x + (x0 + x1) / 2, (y0 + y1) / 2);
  });
  for (let at = 0; at < KEY_STEPS; at++)
    paint(1 - (2 * at) / (KEY_STEPS - 1), x + wide + 14, 6 + 3 * at, 10, 3);

  context.fillStyle = colours.muted;
  const shown = columns.slice(left, left + size);
  const longest = Math.max(...shown.map(({ name }) => context.measureText(name).width));
  const below = axisNames(shown, Math.max(1, Math.floor(wide / (longest + 8))), wide / FORMULA_PIXELS);
  for (const { text, middle } of below)
    context.fillText(text, x + (middle * wide) / size, tall + BOTTOM / 2, wide / below.length - 4);
  context.textAlign = 'right';
  for (const { text, middle } of axisNames(
    columns.slice(top, top + size),
    Math.max(1, Math.floor(tall / LINE)),
  ))
    context.fillText(text, x - 6, Math.max(LINE / 2, (middle * tall) / size), x - 6);
  context.textAlign = 'left';
  ['+1', '0', '−1'].forEach((text, at) => context.fillText(text, x + wide + 28, 6 + at * 1.5 * KEY_STEPS));
}
