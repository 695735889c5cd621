import type { TrendScanSettings } from '#shared/schema/labels';
import { TOLERANCE } from '../tolerance';
import { type Verdict, labelByBars } from './label-by-bars';
import type { LabelInputs, Findings } from './labels';

/**
 * Trend scanning (López de Prado 2020, section 5.4). A window of n bars fits a line to the event's close and the next
 * n. Every window had a say, so the label is known only at the end of the longest.
 */
export function trendScan(
  { minWindow, maxWindow, output }: TrendScanSettings,
  inputs: LabelInputs,
): Findings {
  const { close } = inputs.bars;
  function judge(bar: number): Verdict {
    let [best, held] = [0, minWindow];
    // Welford's sums, of closes measured from the event's.
    let [mean, squares, products] = [0, 0, 0];
    for (let window = 1; window <= maxWindow; window++) {
      const rise = close[bar + window] - close[bar];
      const step = rise - mean;
      mean += step / (window + 1);
      squares += step * (rise - mean);
      products += (step * window) / 2;
      if (window < minWindow || squares === 0) continue;
      const spreadOfBars = (window * (window + 1) * (window + 2)) / 12;
      // The floor keeps a perfect line's t-value finite, and lets the longest such line win.
      const residual = Math.max(squares - (products * products) / spreadOfBars, TOLERANCE * squares);
      const tValue = products / Math.sqrt((spreadOfBars * residual) / (window - 1));
      if (Math.abs(tValue) <= Math.abs(best)) continue;
      best = tValue;
      held = window;
    }
    return { label: output === 'number' ? best : Math.sign(best), unchanged: 0, statistic: best, held };
  }
  return labelByBars({ behind: 0, ahead: maxWindow, judge }, inputs);
}
