import { line, selectLast, text, type PlotOptions } from '@observablehq/plot';
import type { CurvePoint } from '../job';
import { COLOURS } from './colours';
import { frame } from './frame';

/** One model's loss on the training and validation rows, step by step. */
export function curvesPlot(curve: CurvePoint[]): PlotOptions {
  const last = curve.at(-1);
  // The names move apart, so that they stay readable where the curves end together.
  const trainShift = last && last.train > (last.validation ?? Infinity) ? -6 : 6;
  const parts = [
    { part: 'train', colour: COLOURS.muted, dashes: '4 3', dy: trainShift },
    { part: 'validation', colour: COLOURS.accent, dashes: 'none', dy: -trainShift },
  ];
  return {
    ...frame('Log loss on the training and validation rows at each step'),
    height: 220,
    marginRight: 66,
    x: {
      label: 'Step',
      labelAnchor: 'center',
      labelArrow: false,
      tickFormat: (step: number) => (Number.isInteger(step) ? String(step) : ''),
    },
    y: { label: 'Log loss', labelArrow: false, grid: true, nice: true },
    marks: parts.flatMap(({ part, colour, dashes, dy }) => [
      line(curve, { x: 'step', y: part, stroke: colour, strokeDasharray: dashes }),
      text(
        curve,
        selectLast({ x: 'step', y: part, text: () => part, fill: colour, textAnchor: 'start', dx: 6, dy }),
      ),
    ]),
  };
}
