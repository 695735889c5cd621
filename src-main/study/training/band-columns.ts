import type { Bars } from '#quant/bars/bars';
import type { Labels } from '#quant/labels/labels';
import { scaleAt } from '#quant/labels/trades';
import type { LabelSettings } from '#shared/schema/labels';
import type { HeldOut } from './held-out';

type Columns = Record<string, Float64Array>;

/** Each row's quantile: the mean over the folds that held it out, and NaN if none did. */
function meanQuantiles(held: HeldOut[], end: 'low' | 'high', rows: number): Float64Array {
  const [sums, counts] = [new Float64Array(rows), new Float64Array(rows)];
  for (const part of held) {
    part.band?.[end].forEach((quantile, place) => {
      sums[part.rows[place]] += quantile;
      counts[part.rows[place]]++;
    });
  }
  return sums.map((sum, row) => sum / counts[row]);
}

/**
 * A predicted distribution's 90% band by bar, NaN elsewhere. `ofLabel` stands at the event. For a forward return,
 * `ofPrice` stands at the bar that holds its exit, where it can be held against the price that came.
 */
export function bandColumns(
  held: HeldOut[],
  labels: Labels,
  settings: LabelSettings,
  bars: Bars,
): { ofLabel: Columns; ofPrice: Columns } {
  const [ofLabel, ofPrice]: Columns[] = [{}, {}];
  if (!held[0].band) return { ofLabel, ofPrice };
  const blank = (): Float64Array => new Float64Array(bars.close.length).fill(NaN);
  for (const [name, end] of [
    ['5%', 'low'],
    ['95%', 'high'],
  ] as const) {
    const quantiles = meanQuantiles(held, end, labels.bar.length);
    ofLabel[name] = blank();
    quantiles.forEach((quantile, row) => (ofLabel[name][labels.bar[row]] = quantile));
    if (settings.type !== 'forwardReturn') continue;
    const scaleOf = scaleAt(settings, bars);
    ofPrice[name] = blank();
    quantiles.forEach((quantile, row) => {
      if (Number.isNaN(quantile)) return;
      const entry = labels.entryPrice[row];
      const unit = settings.unit === 'price' ? 1 : entry * scaleOf(labels.bar[row]);
      ofPrice[name][labels.exitBar[row]] = entry + quantile * unit;
    });
  }
  return { ofLabel, ofPrice };
}
