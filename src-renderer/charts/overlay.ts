import type {
  AutoscaleInfo,
  IPrimitivePaneRenderer,
  IPrimitivePaneView,
  ISeriesPrimitive,
  ISeriesPrimitiveAxisView,
} from 'lightweight-charts';
import type { LabelBox } from '#shared/results/labels';
import { drawBarriers, drawPath, type PlacedBox } from './draw-label';
import type { Palette } from './palette';

/** What is drawn over the candles. */
export interface Marks {
  boxes: LabelBox[];
  selectedBox?: LabelBox;
  selectedBar?: number;
}

export interface Projection {
  /** Of a point on the bar axis. */
  x(bar: number): number;
  y(price: number): number;
  width(): number;
  priceText(price: number): string;
}

/** With fewer pixels than this to each label, their barriers would hide the candles. */
const PIXELS_FOR_BARRIERS = 9;
const CLICK_RADIUS = 10;

/** Draws labels and the selection on a series. */
export class Overlay implements ISeriesPrimitive<number> {
  #marks: Marks = { boxes: [] };
  #requestUpdate?: () => void;
  readonly #view: IPrimitivePaneView = { renderer: () => ({ draw: this.#draw }) };

  constructor(
    private readonly projection: Projection,
    private readonly colours: () => Palette,
  ) {}

  show(marks: Marks): void {
    this.#marks = marks;
    this.#requestUpdate?.();
  }

  /** The label whose entry or exit is at this point, or else the nearest whose box holds it. */
  labelAt(x: number, y: number): LabelBox | undefined {
    const distance = ({ left, entryY, exitX, exitY }: PlacedBox): number =>
      Math.min(Math.hypot(left - x, entryY - y), Math.hypot(exitX - x, exitY - y));
    const holds = ({ left, right, top, bottom }: PlacedBox): boolean =>
      left <= x && x <= right && top <= y && y <= bottom;
    return this.#inView(this.#marks.boxes)
      .filter((placed) => holds(placed) || distance(placed) < CLICK_RADIUS)
      .sort((one, other) => distance(one) - distance(other))[0]?.box;
  }

  attached({ requestUpdate }: { requestUpdate(): void }): void {
    this.#requestUpdate = requestUpdate;
  }

  paneViews(): IPrimitivePaneView[] {
    return [this.#view];
  }

  priceAxisViews(): ISeriesPrimitiveAxisView[] {
    const box = this.#marks.selectedBox;
    if (!box || !this.#isInView(box)) return [];
    const { up, down, muted, background } = this.colours();
    const levels = [
      [box.upper, up],
      [box.entryPrice, muted],
      [box.lower, down],
    ] as const;
    return levels.flatMap(([price, colour]) =>
      price === null
        ? []
        : {
            coordinate: () => this.projection.y(price),
            text: () => this.projection.priceText(price),
            textColor: () => background,
            backColor: () => colour,
          },
    );
  }

  autoscaleInfo(): AutoscaleInfo | null {
    const prices = this.#marks.boxes
      .filter((box) => this.#isInView(box))
      .flatMap(({ upper, lower, entryPrice }) => [upper ?? entryPrice, lower ?? entryPrice]);
    if (prices.length === 0) return null;
    return { priceRange: { minValue: Math.min(...prices), maxValue: Math.max(...prices) } };
  }

  #isInView({ bar, deadlineBar }: LabelBox): boolean {
    return this.projection.x(deadlineBar + 1) > 0 && this.projection.x(bar) < this.projection.width();
  }

  #inView(boxes: LabelBox[]): PlacedBox[] {
    const { x, y } = this.projection;
    return boxes
      .filter((box) => this.#isInView(box))
      .map((box) => ({
        box,
        left: x(box.bar + 0.5),
        exitX: x(box.exitBar + 0.5),
        right: x(box.deadlineBar + 0.5),
        top: y(box.upper ?? box.entryPrice),
        entryY: y(box.entryPrice),
        exitY: y(box.exitPrice),
        bottom: y(box.lower ?? box.entryPrice),
      }));
  }

  readonly #draw: IPrimitivePaneRenderer['draw'] = (target) =>
    target.useMediaCoordinateSpace(({ context, mediaSize }) => {
      const { boxes, selectedBox, selectedBar } = this.#marks;
      const colours = this.colours();
      const placed = this.#inView(boxes);
      const [selected] = this.#inView(selectedBox ? [selectedBox] : []);
      const isRoomy = placed.length * PIXELS_FOR_BARRIERS < mediaSize.width;
      // Where boxes pile up, each is fainter, so that together they keep about the same weight.
      const depth = placed.reduce((sum, { left, right }) => sum + right - left, 0) / mediaSize.width;
      const strength = (selected ? 0.3 : 0.6) / Math.max(1, depth);

      context.save();
      if (isRoomy) for (const one of placed) drawBarriers(context, one, colours, strength);
      context.globalAlpha = selected ? 0.55 : 0.95;
      for (const one of placed) drawPath(context, one, colours, isRoomy ? 4 : 2.5);
      if (selected) {
        context.lineWidth = 1.5;
        drawBarriers(context, selected, colours, 1);
        drawPath(context, selected, colours, 7);
      }
      if (selectedBar !== undefined) {
        const left = this.projection.x(selectedBar);
        const width = this.projection.x(selectedBar + 1) - left;
        context.globalAlpha = 0.28;
        context.fillStyle = colours.accent;
        context.fillRect(left - 1, 0, width + 2, mediaSize.height);
      }
      context.restore();
    });
}
