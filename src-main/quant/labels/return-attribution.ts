import type { Labels } from './labels';
import { concurrency, firstSpanned } from './uniqueness';

/**
 * The size of each label's share of the log returns that it spans (López de Prado 2018, section 4.6). In its last bar
 * that is the return to its exit, since the bar may close after the label is known.
 */
export function returnAttribution(
  { bar, exitBar, exitPrice }: Pick<Labels, 'bar' | 'exitBar' | 'exitPrice'>,
  close: Float64Array,
): Float64Array {
  const counts = concurrency(bar, exitBar);
  const passing = counts.slice();
  for (const exit of exitBar) passing[exit]--;
  const sharesBefore = new Float64Array(counts.length + 1);
  for (let at = 1; at < counts.length; at++) {
    const share = passing[at] > 0 ? Math.log(close[at] / close[at - 1]) / counts[at] : 0;
    sharesBefore[at + 1] = sharesBefore[at] + share;
  }
  return exitPrice.map((price, label) => {
    const exit = exitBar[label];
    const last = exit > 0 ? Math.log(price / close[exit - 1]) / counts[exit] : 0;
    return Math.abs(sharesBefore[exit] - sharesBefore[firstSpanned(bar[label], exit)] + last);
  });
}
