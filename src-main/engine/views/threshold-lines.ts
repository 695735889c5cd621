import type { Bars } from '#quant/bars/bars';
import type { BarWindow, Lines } from '#shared/results/lines';
import { linesOf } from './lines';

/** The threshold, and the same again at the bars that a bound closed, if the window has any. */
export function thresholdLines({ threshold, bounded }: Bars, window: BarWindow): Lines {
  const columns: Record<string, Float64Array> = { Threshold: threshold };
  if (bounded.subarray(window.fromBar, window.toBar).includes(1)) {
    const marked = new Float64Array(threshold.length).fill(NaN);
    for (let bar = 0; bar < marked.length; bar++) if (bounded[bar]) marked[bar] = threshold[bar];
    columns['Closed by a bound'] = marked;
  }
  return linesOf(columns, window);
}
