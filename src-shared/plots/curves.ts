import { line, text, type PlotOptions } from '@observablehq/plot';
import { greatest, group } from 'd3-array';
import type { CurvePoint } from '../job';
import { measureText } from '../number-text';
import type { CurveTitles } from '../results/explanations';
import { COLOURS } from './colours';
import { frame } from './frame';

/** One model's loss on the training and watched rows, step by step, with a pair of lines for each fold. */
export function curvesPlot(curve: CurvePoint[], { loss, step }: CurveTitles): PlotOptions {
  const last = greatest(curve, (point) => point.step);
  const strokeWidth = group(curve, ({ fold }) => fold).size > 1 ? 1 : 1.5;
  // The names move apart, so that they stay readable where the curves end together.
  const trainShift = last && last.train > (last.validation ?? Infinity) ? -6 : 6;
  const parts = [
    { part: 'train', colour: COLOURS.muted, dashes: '4 3', dy: trainShift },
    { part: 'validation', colour: COLOURS.accent, dashes: 'none', dy: -trainShift },
  ];
  return {
    ...frame(`${loss} on the training and validation rows at each ${step.toLowerCase()}`),
    height: 220,
    marginLeft: 60,
    marginRight: 66,
    x: {
      label: step,
      labelAnchor: 'center',
      labelArrow: false,
      tickFormat: (tick: number) => (Number.isInteger(tick) ? String(tick) : ''),
    },
    y: { label: loss, labelArrow: false, grid: true, nice: true, tickSpacing: 40, tickFormat: measureText },
    marks: parts.flatMap(({ part, colour, dashes, dy }) => [
      line(curve, { x: 'step', y: part, z: 'fold', stroke: colour, strokeDasharray: dashes, strokeWidth }),
      text(last ? [last] : [], {
        x: 'step',
        y: part,
        text: () => part,
        fill: colour,
        textAnchor: 'start',
        dx: 6,
        dy,
      }),
    ]),
  };
}
