import {
  type EventEnds,
  type GrowingBars,
  advanceGrowingBars,
  finishGrowingBars,
  startGrowingBars,
} from '#quant/bars/growing/growing-bars';
import { quotedSide } from '#quant/ticks/quoted-side';
import type { Job } from '#shared/job';
import type { GrowingSettings } from '#shared/schema/growing';
import type { PriceSide } from '#shared/sequence-layout';
import type { LoadedStudy } from './load-study';

/** The growing bars behind any batch of events, one or more in time order. It reads only the segments that they cover. */
export async function growingBars(
  { ticks, market }: LoadedStudy,
  ends: EventEnds,
  settings: GrowingSettings,
  job: Job,
  side: PriceSide = 'price',
): Promise<GrowingBars> {
  const events = ends.closeTime.length;
  const bars = startGrowingBars(events, settings);
  const earliest = ends.closeTime[0] - bars.ages[bars.count];
  const firstNeeded =
    ticks.index.segments.filter(({ firstTime }) => firstTime <= earliest).at(-1)?.firstTick ?? 0;
  await ticks.pass({
    signal: job.signal,
    needs: ({ firstTick }) => firstTick >= firstNeeded && firstTick <= ends.lastTick[events - 1],
    advance: (chunk) =>
      advanceGrowingBars(
        bars,
        ends,
        side === 'price' ? chunk : { ...chunk, segment: quotedSide(chunk.segment, side) },
      ),
  });
  finishGrowingBars(bars, ends, ticks.firstTime, market.multiplier);
  return bars;
}
