import type { CallInput, Results, StudyDocument } from '#shared/contract';
import type { Candles, SpanCandle } from '#shared/results/bars';
import { newestOnly } from '../state/attempt';
import { forChart } from '../state/chart-first';
import { call } from '../state/engine';
import type { Dates, Viewport } from '../state/viewport.svelte';
import { clamped, wholeBars, type BarRange } from './bar-range';
import type { FetchedPane, LinePane } from './line-pane';

/** The bars to show, and the labels on them. */
export interface CandleSource {
  document: StudyDocument;
  series: CallInput<'candles'>['series'];
  /** Changes whenever the bars do. */
  key: string;
  count: number;
  labels?: Pick<CallInput<'labelBoxes'>, 'document' | 'filter'>;
  panes?: LinePane[];
  /** Grey candles, which leave the colours to what is drawn over them. */
  isQuiet?: true;
  /** Draws quartile boxes in place of candles. */
  withQuartiles?: boolean;
  /** Overlays the same bars with their edges moved by this share of a bar. */
  shiftedBy?: number;
}

export interface Picture {
  source: CandleSource;
  candles: Candles;
  labels?: Results['labelBoxes'];
  panes: FetchedPane[];
  shifted?: SpanCandle[];
}

const FIRST_VIEW_BARS = 180;
/** Screens loaded on each side of the view, so that a drag has something to show at once. */
const MARGIN = 0.5;
const PIXELS_A_CANDLE = 1.5;
const PIXELS_A_SHIFTED_BAR = 3;
const MOST_LABELS = 600;

function datesIn({ firstBar, step, closeTime }: Candles, range: BarRange): Dates {
  const at = (bar: number): number =>
    closeTime[Math.max(0, Math.min(closeTime.length - 1, Math.floor((bar - firstBar) / step)))];
  return { from: at(range.from + 0.5), to: at(range.to - 0.5) };
}

/** Fetches the window of candles around the view, however many bars there are. */
export class CandleFeed {
  picture = $state.raw<Picture>();
  range = $state.raw<BarRange>({ from: 0, to: 1 });
  readonly #enqueue = newestOnly();
  #wanted?: { source: CandleSource; pixels: number };
  /** The viewport's dates that `range` stands for. */
  #followed: Viewport['dates'];
  #wasMoved = false;
  /** What the picture, apart from its labels, was fetched for. */
  #asked: unknown[] = [];

  constructor(private readonly viewport: Viewport) {}

  /** Call whenever the bars, the chart's width or the viewport's dates change. */
  follow(source: CandleSource, pixels: number): void {
    const isSame = source === this.#wanted?.source && pixels === this.#wanted.pixels;
    if (isSame && this.viewport.dates === this.#followed) return;
    this.#wanted = { source, pixels };
    this.#enqueue(() => forChart(this.#load()));
  }

  move(range: BarRange): void {
    if (!this.picture) return;
    this.range = clamped(range, this.picture.source.count);
    this.#wasMoved = true;
    this.#enqueue(() => this.#load());
  }

  /** Brings these bars into view, if they are not. */
  reveal({ from, to }: BarRange): void {
    if (from >= this.range.from && to <= this.range.to) return;
    const half = Math.max(this.range.to - this.range.from, 1.5 * (to - from)) / 2;
    this.move({ from: (from + to) / 2 - half, to: (from + to) / 2 + half });
  }

  async #rangeOf(dates: Viewport['dates'], { document, series, count }: CandleSource): Promise<BarRange> {
    if (dates === 'all') return { from: 0, to: count };
    if (dates === undefined) return { from: count - FIRST_VIEW_BARS, to: count };
    const times = [dates.from, dates.to, dates.to + 1];
    const [from, last, later] = await call('barsAt', { document, series, times });
    // Several bars may close at the last date. A time past the end gives the last bar.
    return { from, to: later === count - 1 ? count : Math.max(last + 1, later) };
  }

  async #load(): Promise<void> {
    if (!this.#wanted) return;
    const { source, pixels } = this.#wanted;
    const { document, series, count, withQuartiles, shiftedBy: offset } = source;
    const { dates } = this.viewport;
    const isPlaced = source.key === this.picture?.source.key && dates === this.#followed;
    const wasMoved = isPlaced && this.#wasMoved;
    this.#wasMoved = false;
    const range = isPlaced ? this.range : clamped(await this.#rangeOf(dates, source), count);

    const bars = wholeBars(range, count, MARGIN);
    const most = Math.ceil(
      (pixels / PIXELS_A_CANDLE) * ((bars.toBar - bars.fromBar) / (range.to - range.from)),
    );
    const hasRoom = pixels / (range.to - range.from) >= PIXELS_A_SHIFTED_BAR;
    const asked = [
      source.key,
      series,
      bars.fromBar,
      bars.toBar,
      most,
      withQuartiles,
      hasRoom && offset,
      source.panes,
    ];
    // A barrier's slider changes the labels alone.
    const kept = asked.every((part, at) => part === this.#asked[at]) ? this.picture : undefined;
    const [candles, labels, panes, shifted] = await Promise.all([
      kept?.candles ?? call('candles', { document, series, ...bars, most, withQuartiles }),
      source.labels && call('labelBoxes', { ...source.labels, ...bars, most: MOST_LABELS }),
      kept?.panes ??
        Promise.all(
          (source.panes ?? []).map(async (pane) => ({ ...pane, ...(await pane.fetch({ ...bars, most })) })),
        ),
      kept?.shifted ??
        (offset && hasRoom ? call('shiftedCandles', { document, series, ...bars, offset }) : undefined),
    ]);
    this.picture = { source, candles, labels, panes, shifted };
    this.#asked = asked;
    if (!isPlaced) this.range = range;

    if (this.viewport.dates !== dates) return;

    // Only the user moves the dates. Were they read back from each new set of bars, they would drift.
    const shown = datesIn(candles, range);
    const isOurs = wasMoved || dates === undefined;
    if (isOurs) this.viewport.dates = range.to - range.from >= count ? 'all' : shown;
    this.#followed = isOurs ? this.viewport.dates : dates;
    this.viewport.shown =
      typeof this.#followed === 'object' ? this.#followed : { ...shown, from: candles.openTime[0] };
  }
}
