import { InputError } from '#shared/input-error';
import type { Roll } from '#shared/results/data';
import type { ImportSettings } from '#shared/schema/instrument';
import type { TickBatch } from '../ticks/tick-batch';

const PRICE_COLUMNS = ['open', 'high', 'low', 'bid', 'ask'];

/** A traded price times `factor`, plus `offset`, is at the level of the first contract. */
export interface Adjustment {
  factor: number;
  offset: number;
}

export const UNADJUSTED: Adjustment = { factor: 1, offset: 0 };

/** Adjusts forward: the new contract carries on from the old one's last price, and no earlier price changes. */
export function adjustmentAfter(
  { factor, offset }: Adjustment,
  { from, to, fromPrice, toPrice }: Roll,
  method: ImportSettings['adjust'],
): Adjustment {
  if (method === 'difference') return { factor, offset: offset + fromPrice - toPrice };
  if (fromPrice > 0 && toPrice > 0) return { factor: (factor * fromPrice) / toPrice, offset };
  throw new InputError(
    `${from} at ${fromPrice} and ${to} at ${toPrice} have no ratio, as one is not above 0. Set "adjust" (--adjust) to difference.`,
    'adjust',
  );
}

/** Adjusts a batch's prices in place, and keeps the price really traded as `tradedPrice`. */
export function adjustPrices(batch: TickBatch, { factor, offset }: Adjustment): TickBatch {
  const tradedPrice = batch.price.slice();
  for (const prices of [
    batch.price,
    ...PRICE_COLUMNS.flatMap((name) => (batch.extra[name] ? [batch.extra[name]] : [])),
  ]) {
    for (let tick = 0; tick < prices.length; tick++) prices[tick] = prices[tick] * factor + offset;
  }
  return { ...batch, extra: { ...batch.extra, tradedPrice } };
}
