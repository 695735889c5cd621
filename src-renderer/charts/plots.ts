// Plot is large, so this module is imported only when the first plot shows.
export { plot } from '@observablehq/plot';
export { barsADayPlot, quantilePlot, returnDensityPlot } from '#shared/plots/bar-comparison';
export { classBalancePlot } from '#shared/plots/class-balance';
export { curvesPlot } from '#shared/plots/curves';
export { dailyPlot } from './daily-plot';
export { memoryPlot, stationarityPlot } from '#shared/plots/difference-search';
export { foldsPlot } from '#shared/plots/folds';
export { errorFigures, importanceFigures } from '#shared/plots/model-figures';
export { gainsPlot } from '#shared/plots/gains';
export { tickPlot } from './tick-plot';
export { labelDistributionPlot } from '#shared/plots/label-distribution';
export * from './label-history-plots';
export { lagPlot, rankingPlot, seriesPlot } from '#shared/plots/explore';
