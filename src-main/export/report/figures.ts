import { plot, type PlotOptions } from '@observablehq/plot';
import { parseHTML } from 'linkedom/worker';
import { classBalancePlot } from '#shared/plots/class-balance';
import { curvesPlot } from '#shared/plots/curves';
import { foldsPlot } from '#shared/plots/folds';
import { gainsPlot } from '#shared/plots/gains';
import { labelDistributionPlot } from '#shared/plots/label-distribution';
import { leansPlot } from '#shared/plots/leans';
import { type Figure, errorFigures, importanceFigures } from '#shared/plots/model-figures';
import type { Importance } from '#shared/results/models';
import type { Evaluation } from '#shared/results/scores';
import { html, type Markup } from './html';

const HALF_WIDTH = 460;
const FULL_WIDTH = 952;

const { document } = parseHTML('<html></html>');

function figure<Data extends unknown[]>(
  caption: string,
  width: number,
  optionsOf: (...data: Data) => PlotOptions,
): (...data: Data) => Markup {
  return (...data) => {
    const svg = { markup: plot({ ...optionsOf(...data), width, document }).outerHTML };
    return html`<figure>
      <figcaption>${caption}</figcaption>
      ${svg}
    </figure>`;
  };
}

function drawn({ title, options }: Figure): Markup {
  return figure(title, HALF_WIDTH, () => options)();
}

export const figures = {
  gains: figure('Gains over the baseline', HALF_WIDTH, gainsPlot),
  errors: (evaluation: Evaluation) => errorFigures(evaluation).map(drawn),
  importance: (importance: Importance) => importanceFigures(importance).map(drawn),
  curves: figure('Learning curves', HALF_WIDTH, curvesPlot),
  leans: figure('Predictions on the price', FULL_WIDTH, leansPlot),
  folds: figure('Folds', FULL_WIDTH, foldsPlot),
  classBalance: figure('Class balance', HALF_WIDTH, classBalancePlot),
  distribution: figure('Distribution of the labels', HALF_WIDTH, labelDistributionPlot),
};

export type Figures = typeof figures;
