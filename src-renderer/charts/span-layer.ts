import type { IPrimitivePaneRenderer, IPrimitivePaneView, ISeriesPrimitive } from 'lightweight-charts';
import type { SpanCandle } from '#shared/results/bars';
import type { Projection } from './overlay';

/** Draws bars of another series as hollow candles, each as wide as the stretch that it covers. */
export class SpanLayer implements ISeriesPrimitive<number> {
  #candles: SpanCandle[] = [];
  #requestUpdate?: () => void;
  readonly #views: IPrimitivePaneView[] = [{ renderer: () => ({ draw: this.#draw }) }];

  /** @param shadesRange Also shades each candle from its low to its high. */
  constructor(
    private readonly projection: Projection,
    private readonly colour: () => string,
    private readonly shadesRange: boolean,
  ) {}

  show(candles: SpanCandle[]): void {
    this.#candles = candles;
    this.#requestUpdate?.();
  }

  attached({ requestUpdate }: { requestUpdate(): void }): void {
    this.#requestUpdate = requestUpdate;
  }

  paneViews(): IPrimitivePaneView[] {
    return this.#views;
  }

  readonly #draw: IPrimitivePaneRenderer['draw'] = (target) =>
    target.useMediaCoordinateSpace(({ context }) => {
      const { x, y } = this.projection;
      context.save();
      context.strokeStyle = context.fillStyle = this.colour();
      for (const { from, to, open, high, low, close } of this.#candles) {
        const [left, right] = [Math.round(x(from)), Math.round(x(to))];
        const [top, bottom] = [Math.max(open, close), Math.min(open, close)].map((at) => Math.round(y(at)));
        const middle = Math.floor((left + right) / 2);
        context.globalAlpha = 0.14;
        if (this.shadesRange) context.fillRect(left, y(high), right - left - 1, y(low) - y(high));
        context.globalAlpha = 0.85;
        context.strokeRect(left + 0.5, top + 0.5, Math.max(0, right - left - 2), bottom - top);
        context.fillRect(middle, y(high), 1, top - y(high));
        context.fillRect(middle, bottom, 1, y(low) - bottom);
      }
      context.restore();
    });
}
