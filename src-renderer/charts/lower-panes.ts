import { type IChartApiBase, type ISeriesApi, LineSeries } from 'lightweight-charts';
import { LineLayer } from './line-layer';
import { type FetchedPane, PANE_STRETCH } from './line-pane';
import { lineValueText } from './line-value-text';
import type { Projection } from './overlay';
import type { Palette } from './palette';

/** The panes under the price. Each has an unseen series, which gives its lines a scale. */
export class LowerPanes {
  readonly #panes: { series: ISeriesApi<'Line', number>; layer: LineLayer }[] = [];

  constructor(
    private readonly chart: IChartApiBase<number>,
    private readonly projection: Pick<Projection, 'x' | 'width'>,
    private readonly colours: () => Palette,
  ) {}

  /** `bars` are the numbers of the candles that are drawn above. */
  draw(panes: FetchedPane[], bars: number[]): void {
    for (const { series } of this.#panes.splice(panes.length)) this.chart.removeSeries(series);
    panes.forEach((pane, at) => {
      const { series, layer } = (this.#panes[at] ??= this.#add(at + 1));
      layer.panes = [pane];
      series.setData(bars.map((time) => ({ time, value: 0 })));
    });
  }

  /** Leaves this share of each pane free, at its top. */
  keepClear(top: number): void {
    for (const { series } of this.#panes)
      series.priceScale().applyOptions({ scaleMargins: { top, bottom: 0.08 } });
  }

  empty(): void {
    for (const { series } of this.#panes) series.setData([]);
  }

  #add(place: number): { series: ISeriesApi<'Line', number>; layer: LineLayer } {
    const series = this.chart.addSeries(
      LineSeries,
      {
        lineVisible: false,
        priceLineVisible: false,
        lastValueVisible: false,
        crosshairMarkerVisible: false,
        priceFormat: { type: 'custom', formatter: lineValueText, minMove: 1e-9 },
        autoscaleInfoProvider: () => layer.autoscaleInfo(),
      },
      place,
    );
    const layer: LineLayer = new LineLayer(
      { ...this.projection, y: (value) => series.priceToCoordinate(value) ?? NaN },
      this.colours,
    );
    series.attachPrimitive(layer);
    series.priceScale().applyOptions({ tickMarkDensity: 2.5 });
    this.chart.panes()[0].setStretchFactor(1);
    series.getPane().setStretchFactor(PANE_STRETCH);
    return { series, layer };
  }
}
