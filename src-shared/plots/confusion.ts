import { cell, text, type PlotOptions } from '@observablehq/plot';
import { countText } from '../number-text';
import { COLOURS } from './colours';
import { frame } from './frame';
import { labelText } from './label-text';

/** Rows by true and predicted label. The shade is the share of the true label's rows; right answers are outlined. */
export function confusionPlot(confusion: number[][], classes: number[]): PlotOptions {
  const cells = confusion.flatMap((counts, truth) => {
    const total = counts.reduce((sum, count) => sum + count);
    return counts.map((count, predicted) => ({
      truth: classes[truth],
      predicted: classes[predicted],
      count,
      share: count / total || 0,
    }));
  });
  const place = { x: 'predicted', y: 'truth' };
  const axis = { type: 'band', tickFormat: labelText, tickSize: 0, padding: 0.05 } as const;
  return {
    ...frame('Rows by true and predicted label'),
    height: 220,
    marginTop: 6,
    x: { ...axis, label: 'Predicted label' },
    y: { ...axis, label: 'True label' },
    // Never so dark that the count on it is hard to read.
    opacity: { type: 'linear', domain: [0, 1], range: [0.04, 0.6] },
    marks: [
      cell(cells, { ...place, fill: COLOURS.accent, fillOpacity: 'share' }),
      cell(
        cells.filter(({ truth, predicted }) => truth === predicted),
        { ...place, stroke: COLOURS.accent },
      ),
      text(cells, { ...place, text: ({ count }) => countText(count) }),
    ],
  };
}
