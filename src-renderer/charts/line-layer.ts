import type {
  AutoscaleInfo,
  IPrimitivePaneRenderer,
  IPrimitivePaneView,
  ISeriesPrimitive,
} from 'lightweight-charts';
import type { Line } from '#shared/results/lines';
import { type FetchedPane, type LineStyle, styleOf } from './line-pane';
import type { Projection } from './overlay';
import type { Palette } from './palette';

const DOT_PIXELS = 3;

/** Draws lines on a series' scale. The library's own would bridge missing values and lose a candle's extremes. */
export class LineLayer implements ISeriesPrimitive<number> {
  panes: FetchedPane[] = [];
  readonly #views: IPrimitivePaneView[] = [{ renderer: () => ({ draw: this.#draw }) }];

  constructor(
    private readonly projection: Pick<Projection, 'x' | 'y' | 'width'>,
    private readonly colours: () => Palette,
  ) {}

  paneViews(): IPrimitivePaneView[] {
    return this.#views;
  }

  autoscaleInfo(): AutoscaleInfo | null {
    const { x, width } = this.projection;
    const [left, right] = [x(0), width()];
    const pixelsABar = x(1) - left;
    let [minValue, maxValue] = [Infinity, -Infinity];
    const include = (value: number | null): void => {
      minValue = Math.min(minValue, value ?? Infinity);
      maxValue = Math.max(maxValue, value ?? -Infinity);
    };
    for (const { firstBar, step, lines, levels } of this.panes) {
      const from = Math.max(0, Math.floor((-left / pixelsABar - firstBar) / step));
      const to = Math.max(0, Math.ceil(((right - left) / pixelsABar - firstBar) / step));
      levels?.forEach(include);
      for (const { values, extremes } of lines)
        for (const column of extremes ? [extremes.low, extremes.high] : [values])
          column.slice(from, to).forEach(include);
    }
    return minValue <= maxValue ? { priceRange: { minValue, maxValue } } : null;
  }

  #drawLine(
    context: CanvasRenderingContext2D,
    { firstBar, step }: FetchedPane,
    { values, extremes }: Line,
    { colour, stroke }: LineStyle,
  ): void {
    const { x, y } = this.projection;
    context.strokeStyle = context.fillStyle = this.colours()[colour];
    context.setLineDash(stroke === 'dashed' && !extremes ? [4, 3] : []);
    context.beginPath();
    values.forEach((value, at) => {
      if (value === null) return;
      const middle = x(firstBar + (at + 0.5) * step);
      const follows = typeof values[at - 1] === 'number';
      const isDot = stroke === 'dots' || (!follows && typeof values[at + 1] !== 'number');
      const passed = extremes ? [extremes.low[at] ?? value, extremes.high[at] ?? value, value] : [value];
      passed.map(y).forEach((height, nth) => {
        if (isDot) context.fillRect(middle - DOT_PIXELS / 2, height - DOT_PIXELS / 2, DOT_PIXELS, DOT_PIXELS);
        else if (follows || nth > 0) context.lineTo(middle, height);
        else context.moveTo(middle, height);
      });
    });
    context.stroke();
  }

  readonly #draw: IPrimitivePaneRenderer['draw'] = (target) =>
    target.useMediaCoordinateSpace(({ context, mediaSize }) => {
      context.save();
      context.lineJoin = 'bevel';
      for (const pane of this.panes) {
        context.fillStyle = this.colours()['border-strong'];
        for (const level of pane.levels ?? [])
          context.fillRect(0, Math.round(this.projection.y(level)), mediaSize.width, 1);
        pane.lines.forEach((line, at) => this.#drawLine(context, pane, line, styleOf(pane, at)));
      }
      context.restore();
    });
}
