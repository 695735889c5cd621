import { barX, text, type PlotOptions } from '@observablehq/plot';
import { compactText, countText, percentText } from '../number-text';
import type { LabelsSummary } from '../results/labels';
import { COLOURS } from './colours';
import { frame } from './frame';
import { labelText } from './label-text';

export function classColour(label: number): string {
  if (Math.abs(label) > 1) return label % 2 === 0 ? COLOURS.accent : COLOURS.warning;
  if (label === 0) return COLOURS.muted;
  return label > 0 ? COLOURS.up : COLOURS.down;
}

export function classBalancePlot(classes: LabelsSummary['classes']): PlotOptions {
  const total = classes.reduce((sum, { count }) => sum + count, 0);
  const place = { x: 'count', y: 'label' };
  return {
    ...frame('The number of events with each label'),
    height: 44 + 26 * classes.length,
    marginTop: 6,
    marginRight: 110,
    x: { label: 'Events', labelAnchor: 'center', labelArrow: false, tickFormat: compactText, grid: true },
    y: { type: 'band', label: 'Label', tickFormat: labelText, tickSize: 0, reverse: true, padding: 0.3 },
    marks: [
      barX(classes, { ...place, fill: ({ label }) => classColour(label) }),
      text(classes, {
        ...place,
        text: ({ count }) => `${countText(count)} (${percentText(count / total)})`,
        textAnchor: 'start',
        dx: 6,
      }),
    ],
  };
}
