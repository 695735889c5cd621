import { scoreText } from '#shared/number-text';
import type { Scatter } from '#shared/results/explore';
import type { Palette } from '../../charts/palette';

const [LEFT, TOP, BOTTOM, GAP, INSET] = [56, 18, 18, 6, 3];

const shortText = (value: number): string => String(Number(value.toPrecision(4)));

/** Points below the diagonal, histograms on it, and correlations above. */
export function drawScatter(
  { columns, correlations }: Scatter,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  colours: Palette,
): void {
  const [across, down] = [(width - LEFT) / columns.length, (height - TOP - BOTTOM + GAP) / columns.length];
  const [wide, tall] = [across - GAP, down - GAP];
  const placeOf = ({ min, max, points }: (typeof columns)[number], point: number, length: number): number =>
    INSET + ((points[point] - min) / (max - min || 1)) * (length - 2 * INSET);
  function write(
    text: string,
    x: number,
    y: number,
    align: CanvasTextAlign,
    room: number,
    colour = colours.muted,
  ): void {
    Object.assign(context, { fillStyle: colour, textAlign: align, globalAlpha: 1 });
    context.fillText(text, x, y, room);
  }

  columns.forEach((ofRow, row) => {
    const y = TOP + row * down;
    columns.forEach((ofColumn, column) => {
      const x = LEFT + column * across;
      Object.assign(context, { strokeStyle: colours.border, fillStyle: colours.accent, globalAlpha: 1 });
      context.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(wide), Math.round(tall));
      if (column > row) {
        write(
          `r = ${scoreText(correlations[row][column])}`,
          x + wide / 2,
          y + tall / 2,
          'center',
          wide,
          colours.text,
        );
      } else if (column < row) {
        context.globalAlpha = 0.4;
        for (let point = 0; point < ofRow.points.length; point++)
          context.fillRect(
            x + placeOf(ofColumn, point, wide) - 1,
            y + tall - placeOf(ofRow, point, tall) - 1,
            2,
            2,
          );
      } else {
        const { histogram } = ofRow;
        const [bin, unit] = [wide / histogram.length, (tall - INSET) / Math.max(...histogram)];
        context.globalAlpha = 0.6;
        histogram.forEach((count, at) => context.fillRect(x + at * bin, y + tall, bin - 0.5, -count * unit));
      }
    });
    const [x, min, max] = [LEFT + row * across, shortText(ofRow.min), shortText(ofRow.max)];
    write(ofRow.name, x + wide / 2, TOP / 2, 'center', wide, colours.text);
    write(min, x, height - BOTTOM / 2, 'left', wide / 2 - 2);
    write(max, x + wide, height - BOTTOM / 2, 'right', wide / 2 - 2);
    if (row === 0) return;
    write(max, LEFT - 4, y + 6, 'right', LEFT - 4);
    write(min, LEFT - 4, y + tall - 6, 'right', LEFT - 4);
  });
}
