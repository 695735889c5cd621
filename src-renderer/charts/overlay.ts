import type {
  AutoscaleInfo,
  IPrimitivePaneRenderer,
  IPrimitivePaneView,
  ISeriesPrimitive,
  ISeriesPrimitiveAxisView,
} from 'lightweight-charts';
import type { EventMark } from '#shared/results/events';
import type { LabelBox } from '#shared/results/labels';
import { drawEventMark, drawExit, drawExtent, drawPath, placeBox, type PlacedBox } from './draw-label';
import { drawCross, drawFlag } from './draw-marks';
import type { Palette } from './palette';

/** Words at the start of a bar. */
export interface Flag {
  bar: number;
  text: string;
}

/** Marks on the data itself. The chart zooms to the flag in `focus`. */
export interface DataMarks {
  prints?: { bar: number; price: number }[];
  flags?: Flag[];
  focus?: Flag;
}

/** What is drawn over the candles. */
export interface Marks extends DataMarks {
  boxes: LabelBox[];
  events?: EventMark[];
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
const PIXELS_A_BOX = 12;
const TAG_PIXELS = 19;
const CLICK_RADIUS = 10;

/** Some of the boxes, about side by side. They are picked on a grid of bars, so a pan does not change them. */
function spacedOut(placed: PlacedBox[], pixelsABar: number): PlacedBox[] {
  const meanBars = placed.reduce((sum, { box }) => sum + box.deadlineBar - box.bar, 0) / placed.length;
  if (meanBars * pixelsABar < PIXELS_A_BOX) return [];
  const cellOf = ({ box }: PlacedBox): number => Math.floor(box.bar / 2 ** Math.ceil(Math.log2(meanBars)));
  return placed.filter((one, at) => at > 0 && cellOf(one) !== cellOf(placed[at - 1]));
}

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

  /** The bar of the event whose mark is at this point, or else of the nearest label whose box holds it. */
  eventAt(x: number, y: number): number | undefined {
    const from = (markX: number, markY: number): number => Math.hypot(markX - x, markY - y);
    const holds = ({ left, right, top, bottom }: PlacedBox): boolean =>
      left <= x && x <= right && top <= y && y <= bottom;
    const labels = this.#inView(this.#marks.boxes).map((placed) => ({
      bar: placed.box.bar,
      distance: Math.min(from(placed.left, placed.entryY), from(placed.exitX, placed.exitY)),
      isHeld: holds(placed),
    }));
    const others = (this.#marks.events ?? []).map(({ bar, price }) => ({
      bar,
      distance: from(this.projection.x(bar + 0.5), this.projection.y(price)),
      isHeld: false,
    }));
    return [...labels, ...others]
      .filter(({ isHeld, distance }) => isHeld || distance < CLICK_RADIUS)
      .sort((one, other) => one.distance - other.distance)[0]?.bar;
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
    const { y } = this.projection;
    // Tight barriers' tags are moved apart, so that each can be read.
    const beside = (price: number | null, way: number) => (): number =>
      way * Math.max(way * y(price ?? box.entryPrice), way * y(box.entryPrice) + TAG_PIXELS);
    const levels = [
      [box.upper, box.side < 0 ? down : up, beside(box.upper, -1)],
      [box.entryPrice, muted, () => y(box.entryPrice)],
      [box.lower, box.side < 0 ? up : down, beside(box.lower, 1)],
    ] as const;
    return levels.flatMap(([price, colour, coordinate]) =>
      price === null
        ? []
        : {
            coordinate,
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
    prices.push(...this.#printsInView().map(({ price }) => price));
    if (prices.length === 0) return null;
    return { priceRange: { minValue: Math.min(...prices), maxValue: Math.max(...prices) } };
  }

  #isInView({ bar, deadlineBar }: LabelBox): boolean {
    return this.projection.x(deadlineBar + 1) > 0 && this.projection.x(bar) < this.projection.width();
  }

  #printsInView(): NonNullable<Marks['prints']> {
    const { x, width } = this.projection;
    return this.#marks.prints?.filter(({ bar }) => x(bar + 1) > 0 && x(bar) < width()) ?? [];
  }

  #drawDataMarks(context: CanvasRenderingContext2D, height: number): void {
    const { x, y } = this.projection;
    const { flags = [], focus } = this.#marks;
    const colours = this.colours();
    for (const { bar, text } of flags) drawFlag(context, { x: x(bar), height, text }, colours.muted, colours);
    if (focus) drawFlag(context, { x: x(focus.bar), height, text: focus.text }, colours.accent, colours);
    for (const { bar, price } of this.#printsInView()) drawCross(context, x(bar + 0.5), y(price), colours);
  }

  #inView(boxes: LabelBox[]): PlacedBox[] {
    return boxes.filter((box) => this.#isInView(box)).map((box) => placeBox(box, this.projection));
  }

  readonly #draw: IPrimitivePaneRenderer['draw'] = (target) =>
    target.useMediaCoordinateSpace(({ context, mediaSize }) => {
      const { boxes, selectedBox, selectedBar } = this.#marks;
      const colours = this.colours();
      const placed = this.#inView(boxes);
      const [selected] = this.#inView(selectedBox ? [selectedBox] : []);
      const isRoomy = placed.length * PIXELS_A_BOX < mediaSize.width;
      const arePiled = placed.reduce((sum, { left, right }) => sum + right - left, 0) > mediaSize.width;
      const boxed =
        isRoomy && !arePiled ? placed : spacedOut(placed, this.projection.x(1) - this.projection.x(0));

      context.save();
      for (const one of boxed) drawExtent(context, one, colours, selected ? 0.4 : 0.7);
      context.globalAlpha = selected ? 0.7 : 1;
      if (!isRoomy) for (const one of placed) drawExit(context, one, colours, 2.5);
      for (const one of isRoomy ? placed : boxed)
        if (one.box.bar !== selectedBox?.bar) drawPath(context, one, colours, 4);
      if (selected) {
        context.lineWidth = 1.5;
        drawExtent(context, selected, colours, 1);
        drawPath(context, selected, colours, 7);
      }
      if (selectedBar !== undefined) {
        const left = this.projection.x(selectedBar);
        const width = this.projection.x(selectedBar + 1) - left;
        context.globalAlpha = 0.28;
        context.fillStyle = colours.accent;
        context.fillRect(left - 1, 0, width + 2, mediaSize.height);
      }
      context.globalAlpha = 1;
      for (const mark of this.#marks.events ?? []) drawEventMark(context, mark, this.projection, colours);
      this.#drawDataMarks(context, mediaSize.height);
      context.restore();
    });
}
