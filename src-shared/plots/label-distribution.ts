import { type PlotOptions, rectY, ruleY } from '@observablehq/plot';
import { compactText } from '../number-text';
import type { Bin } from '../results/events';
import { COLOURS } from './colours';
import { frame } from './frame';

/** A histogram of labels, whose axis has this title. */
export function binsPlot(bins: Bin[], axis: string): PlotOptions {
  return {
    ...frame(`The number of labels by ${axis.toLowerCase()}`),
    height: 180,
    marginLeft: 44,
    x: { label: axis, labelAnchor: 'center', labelArrow: false, tickSpacing: 70 },
    y: { label: 'Labels', labelArrow: false, tickFormat: compactText, grid: true, tickSpacing: 28 },
    marks: [
      rectY(bins, { x1: 'from', x2: 'to', y: 'count', fill: COLOURS.accent, insetRight: 0.5 }),
      ruleY([0]),
    ],
  };
}

export function labelDistributionPlot(bins: Bin[]): PlotOptions {
  return binsPlot(bins, 'Label');
}
