import {
  CandlestickSeries,
  createChartEx,
  CrosshairMode,
  HistogramSeries,
  LineSeries,
} from 'lightweight-charts';
import type { IChartApiBase, ISeriesApi, OhlcData } from 'lightweight-charts';
import type { Candles } from '#shared/results/bars';
import { decimalsOf, fixedText } from '../controls/cell-format';
import { wallClock } from '../state/zoned-time';
import type { BarRange } from './bar-range';
import { BarScale } from './bar-scale';
import type { Picture } from './candle-feed.svelte';
import { LineLayer } from './line-layer';
import { type LinePane, PANE_STRETCH } from './line-pane';
import { LowerPanes } from './lower-panes';
import { Overlay, type Projection } from './overlay';
import type { Palette } from './palette';
import { SpanLayer } from './span-layer';

const HALF_LABEL_PIXELS = 26;
const LEGEND_PIXELS = 24;
const LINE_PIXELS = 18;
const TIME_AXIS_PIXELS = 26;
const VOLUME_OPACITY = '66';

/** A quartile box is a candle whose body runs between the quartiles, in the direction that the bar moved. */
function shapeOf({ open, high, low, close, quartiles }: Candles, at: number): Omit<OhlcData<number>, 'time'> {
  const ends = quartiles ? [quartiles.q1[at], quartiles.q3[at]] : [open[at], close[at]];
  if (quartiles && close[at] < open[at]) ends.reverse();
  return { open: ends[0], high: high[at], low: low[at], close: ends[1] };
}

/**
 * Draws one window of candles. The library's own panning is off: it measures a drag from the last
 * candle it holds, and would jump whenever a new window arrived.
 */
export class CandleCanvas {
  readonly overlay: Overlay;
  readonly growing: SpanLayer;
  readonly #shifted: SpanLayer;
  readonly #medians: ISeriesApi<'Candlestick', number>;
  readonly #chart: IChartApiBase<number>;
  readonly #prices: ISeriesApi<'Candlestick', number>;
  readonly #line: ISeriesApi<'Line', number>;
  readonly #volumes: ISeriesApi<'Histogram', number>;
  readonly #linesOverPrice: LineLayer;
  readonly #lowerPanes: LowerPanes;
  #colours: Palette;
  #window = { firstBar: 0, step: 1, clocks: [0] };
  #range: BarRange = { from: 0, to: 1 };

  constructor(element: HTMLElement, colours: Palette) {
    this.#colours = colours;
    const scale = new BarScale(
      (bar) => this.#window.clocks[(bar - this.#window.firstBar) / this.#window.step] ?? 0,
      (bar) =>
        Math.abs(this.#x(bar + this.#window.step / 2) - this.width / 2) < this.width / 2 - HALF_LABEL_PIXELS,
    );
    this.#chart = createChartEx<number, BarScale>(element, scale, {
      autoSize: true,
      handleScroll: false,
      handleScale: false,
      // The status bar carries the attribution: the logo needs an inline style, which the page forbids.
      layout: { attributionLogo: false, fontSize: 11, panes: { enableResize: false } },
      crosshair: { mode: CrosshairMode.Normal },
      timeScale: { minBarSpacing: 0.001, lockVisibleTimeRangeOnResize: true },
      rightPriceScale: {
        minimumWidth: 64,
        entireTextOnly: true,
        tickMarkDensity: 3,
      },
    });
    const plain = { priceLineVisible: false, lastValueVisible: false };
    this.#volumes = this.#chart.addSeries(HistogramSeries, { ...plain, priceScaleId: 'volume' });
    this.#volumes.priceScale().applyOptions({ scaleMargins: { top: 0.86, bottom: 0 } });
    this.#prices = this.#chart.addSeries(CandlestickSeries, { ...plain, borderVisible: false });
    this.#medians = this.#chart.addSeries(CandlestickSeries, {
      ...plain,
      borderVisible: false,
      wickVisible: false,
    });
    this.#line = this.#chart.addSeries(LineSeries, { ...plain, lineWidth: 1, crosshairMarkerVisible: false });
    const projection: Projection = {
      x: (bar) => this.#x(bar),
      y: (price) => this.#prices.priceToCoordinate(price) ?? NaN,
      width: () => this.width,
      priceText: (price) => this.#prices.priceFormatter().format(price),
    };
    this.#lowerPanes = new LowerPanes(this.#chart, projection, () => this.#colours);
    this.#linesOverPrice = new LineLayer(projection, () => this.#colours);
    this.overlay = new Overlay(projection, () => this.#colours);
    this.#shifted = new SpanLayer(projection, () => this.#colours.warning, false);
    this.growing = new SpanLayer(projection, () => this.#colours.accent, true);
    for (const layer of [this.#linesOverPrice, this.#shifted, this.growing, this.overlay])
      this.#prices.attachPrimitive(layer);
  }

  /** Of the plot, without the price axis. */
  get width(): number {
    return this.#chart.timeScale().width();
  }

  /** Quiet candles are grey, which leaves the colours to what is drawn over them. */
  draw(
    { candles, panes, shifted = [] }: Omit<Picture, 'source' | 'labels'>,
    zone: string,
    colours: Palette,
    isQuiet: boolean,
  ): void {
    const { firstBar, step, isLine, low, close, volume, quartiles } = candles;
    this.#paint(colours, isQuiet, isLine);
    // Emptied first, as the axis would keep its marks for bar numbers that it already holds.
    for (const series of [this.#prices, this.#medians, this.#line, this.#volumes]) series.setData([]);
    this.#shifted.show(shifted);
    this.#lowerPanes.empty();
    this.#linesOverPrice.panes = panes.filter(({ overPrice }) => overPrice);
    this.#window = { firstBar, step, clocks: candles.closeTime.map((time) => wallClock(time, zone)) };
    const precision = decimalsOf(close);
    const priceText = fixedText(precision);
    // The room left for the volume may reach below zero.
    const isPositive = low.every((price) => price >= 0);
    const formatter = (price: number): string => (isPositive && price < 0 ? '' : priceText(price));
    this.#prices.applyOptions({
      priceFormat: { type: 'custom', formatter, minMove: 10 ** -precision },
    });
    const barAt = (index: number): number => firstBar + index * step;
    this.#prices.setData(close.map((_, at) => ({ time: barAt(at), ...shapeOf(candles, at) })));
    if (quartiles && !isLine)
      this.#medians.setData(
        quartiles.median.map((price, at) => ({
          time: barAt(at),
          open: price,
          high: price,
          low: price,
          close: price,
        })),
      );
    if (isLine) this.#line.setData(close.map((value, at) => ({ time: barAt(at), value })));
    this.#volumes.setData(volume.flatMap((value, at) => (value > 0 ? { time: barAt(at), value } : [])));
    this.#lowerPanes.draw(
      panes.filter(({ overPrice }) => !overPrice),
      close.map((_, at) => barAt(at)),
    );
    this.look(this.#range);
  }

  /** Keeps the prices under the first `lines` of the legend, however low the chart is. */
  clearLegend(height: number, lines: number, panes: LinePane[]): void {
    const shares = 1 + PANE_STRETCH * panes.filter(({ overPrice }) => !overPrice).length;
    const pricePixels = Math.max(1, height - TIME_AXIS_PIXELS) / shares;
    const top = (LEGEND_PIXELS + (lines - 1) * LINE_PIXELS) / pricePixels;
    this.#prices
      .priceScale()
      .applyOptions({ scaleMargins: { top: Math.max(0.1, Math.min(0.4, top)), bottom: 0.17 } });
    this.#lowerPanes.keepClear(Math.min(0.55, LEGEND_PIXELS / (pricePixels * PANE_STRETCH)));
  }

  look(range: BarRange): void {
    this.#range = range;
    const { firstBar, step } = this.#window;
    this.#chart.timeScale().setVisibleLogicalRange({
      from: (range.from - firstBar) / step,
      to: Math.max(range.from - firstBar, range.to - firstBar - step) / step,
    });
  }

  picture(): HTMLCanvasElement {
    return this.#chart.takeScreenshot(true);
  }

  remove(): void {
    this.#chart.remove();
  }

  #x(bar: number): number {
    return ((bar - this.#range.from) / (this.#range.to - this.#range.from)) * this.width - 1;
  }

  #paint(colours: Palette, isQuiet: boolean, isLine: boolean): void {
    this.#colours = colours;
    const gridLine = { color: colours.grid };
    const crosshairLine = { color: colours.muted, labelBackgroundColor: colours['border-strong'] };
    this.#chart.applyOptions({
      layout: {
        background: { color: colours.background },
        textColor: colours.muted,
        fontFamily: colours.font,
        panes: { separatorColor: colours.border },
      },
      grid: { vertLines: gridLine, horzLines: gridLine },
      crosshair: { vertLine: crosshairLine, horzLine: crosshairLine },
      timeScale: { borderColor: colours.border },
      rightPriceScale: { borderColor: colours.border },
    });
    const up = isQuiet ? colours['border-strong'] : colours.up;
    const down = isQuiet ? colours['candle-quiet'] : colours.down;
    // Under a line the candles stay, unseen, since the scale and the overlay follow them.
    const [upColor, downColor] = isLine ? ['transparent', 'transparent'] : [up, down];
    this.#prices.applyOptions({ upColor, wickUpColor: upColor, downColor, wickDownColor: downColor });
    this.#medians.applyOptions({ upColor: colours.text });
    this.#line.applyOptions({ color: isQuiet ? colours['candle-quiet'] : colours.accent });
    this.#volumes.applyOptions({ color: colours['candle-quiet'] + VOLUME_OPACITY });
  }
}
