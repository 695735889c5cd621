import { dot, line, ruleX, ruleY, text, type PlotOptions } from '@observablehq/plot';
import type { DifferenceSearch } from '../results/formulas';
import { COLOURS } from './colours';
import { frame } from './frame';

function againstD({ d, curve }: DifferenceSearch, y: 'statistic' | 'correlation'): PlotOptions {
  const chosen = curve.filter((point) => point.d === d);
  return {
    height: 200,
    x: { label: 'd', labelAnchor: 'center', labelArrow: false, domain: [0, 1] },
    marks: [
      ruleX([d], { stroke: COLOURS.muted, strokeOpacity: 0.5 }),
      line(curve, { x: 'd', y, stroke: COLOURS.accent }),
      dot(chosen, { x: 'd', y, fill: COLOURS.accent, r: 4 }),
      text([d], { x: [d], text: [`d = ${d}`], frameAnchor: 'top', dy: -12 }),
    ],
  };
}

/** How stationary each d makes the series, against the line that it must fall below. */
export function stationarityPlot(search: DifferenceSearch): PlotOptions {
  const { marks = [], ...axes } = againstD(search, 'statistic');
  const y = [search.criticalValue];
  return {
    ...frame('The ADF statistic of the training rows for each d'),
    ...axes,
    y: { label: 'ADF', labelArrow: false, grid: true, nice: true },
    marks: [
      ruleY(y, { stroke: COLOURS.warning, strokeDasharray: '4 3' }),
      text(y, { y, text: ['Stationary below (5%)'], frameAnchor: 'right', dy: 8, fill: COLOURS.warning }),
      ...marks,
    ],
  };
}

/** How much of the series each d leaves. */
export function memoryPlot(search: DifferenceSearch): PlotOptions {
  return {
    ...frame('The correlation of the differenced series with the original, for each d'),
    ...againstD(search, 'correlation'),
    y: { label: 'Correlation', labelArrow: false, grid: true, nice: true, zero: true },
  };
}
