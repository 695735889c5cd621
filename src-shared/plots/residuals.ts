import { dot, line, rectY, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import { extent } from 'd3-array';
import type { Residuals } from '../results/scores';
import { MILLISECOND } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

type Row = Residuals['sample'][number];

const POINTS = { r: 1.8, fill: COLOURS.accent, fillOpacity: 0.55 };
const X = { labelAnchor: 'center', labelArrow: false, ticks: 3 } as const;
const Y = { labelArrow: false, grid: true, ticks: 5 };

export function predictedPlot({ sample }: Residuals): PlotOptions {
  const ends = extent(sample, ({ prediction }) => prediction).map((value) => [value, value]);
  return {
    ...frame('Labels by their predictions'),
    height: 240,
    x: { ...X, label: 'Prediction' },
    y: { ...Y, label: 'Label' },
    marks: [dot(sample, { x: 'prediction', y: 'label', ...POINTS }), line(ends, { stroke: COLOURS.muted })],
  };
}

export function residualsInTimePlot({ sample }: Residuals): PlotOptions {
  return {
    ...frame('Residuals in time'),
    height: 240,
    marginBottom: 52,
    x: { ...X, type: 'utc', label: 'Time (UTC)' },
    y: { ...Y, label: 'Label less prediction' },
    marks: [
      ruleY([0], { stroke: COLOURS.muted }),
      dot(sample, {
        x: ({ time }: Row) => new Date(time / MILLISECOND),
        y: (row: Row) => row.label - row.prediction,
        ...POINTS,
      }),
    ],
  };
}

export function residualHistogramPlot({ histogram }: Residuals): PlotOptions {
  return {
    ...frame('The distribution of the residuals'),
    height: 240,
    x: { ...X, label: 'Label less prediction' },
    y: { ...Y, label: 'Rows' },
    marks: [
      rectY(histogram, { x1: 'from', x2: 'to', y: 'rows', fill: COLOURS.accent, insetLeft: 0.5 }),
      ruleX([0]),
    ],
  };
}
