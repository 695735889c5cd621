import { open } from 'node:fs/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import { advanceOffMarket, startOffMarket } from '#quant/ticks/off-market';
import { EVIDENCE_TICKS, hasIsolatedSpikes } from '#quant/ticks/off-market-evidence';
import type { Job } from '#shared/job';
import type { ImportReport } from '#shared/results/data';
import { TickFileWriter, type TickIndex } from '#workspace/tick-file';
import { MOST_LISTED } from '../tables/table';
import { type Piece, countTrades } from './overlaps';
import { tradeBatches } from './trade-batches';

export interface WrittenTicks extends Pick<ImportReport, 'offMarket' | 'offMarketPrints'> {
  index: TickIndex;
}

/** Whether the first prices call for the off-market filter. */
export async function showsSpikes(connection: DuckDBConnection, pieces: Piece[]): Promise<boolean> {
  const prices = new Float64Array(Math.min(EVIDENCE_TICKS, countTrades(pieces)));
  let filled = 0;
  for await (const { price } of tradeBatches(connection, pieces)) {
    prices.set(price.subarray(0, prices.length - filled), filled);
    filled += price.length;
    if (filled >= prices.length) break;
  }
  return hasIsolatedSpikes(prices);
}

/** Writes the pieces' trades as a tick file, less the off-market prints if `spikes` is on. */
export async function writeTicks(
  connection: DuckDBConnection,
  { pieces, spikes, path }: { pieces: Piece[]; spikes: 'on' | 'off'; path: string },
  job: Job,
): Promise<WrittenTicks> {
  const total = countTrades(pieces);
  const filter = startOffMarket();
  const offMarketPrints: WrittenTicks['offMarketPrints'] = [];
  let offMarket = 0;
  let done = 0;
  const file = await open(path, 'w');
  try {
    const writer = new TickFileWriter(file);
    for await (const batch of tradeBatches(connection, pieces)) {
      job.signal.throwIfAborted();
      const { time, price } = batch;
      job.report({ stage: 'data', doing: 'Summarising ticks', fraction: done / total });
      const ticks = { ...batch, extra: {} };
      let from = 0;
      for (const tick of spikes === 'on' ? advanceOffMarket(filter, batch) : []) {
        if (offMarket++ < MOST_LISTED) offMarketPrints.push({ time: time[tick], price: price[tick] });
        await writer.append(ticks, from, tick);
        from = tick + 1;
      }
      await writer.append(ticks, from);
      done += time.length;
    }
    return { index: await writer.finish(), offMarket, offMarketPrints };
  } finally {
    await file.close();
  }
}
