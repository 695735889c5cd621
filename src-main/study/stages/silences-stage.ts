import type { Span } from '#quant/calendar/trading-day';
import { SEGMENT_TICKS } from '#quant/ticks/segment';
import { type Silences, advanceSilences } from '#quant/ticks/silences';
import { SHORTEST_GAP } from '#shared/results/coverage';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';

/** The stretches without ticks that are long enough to be gaps. */
export function silencesStage({ services, ticks, ticksKey }: LoadedStudy): Stage<Span[]> {
  return services.cache.stage({
    name: 'silences',
    inputs: [ticksKey],
    async compute({ signal }) {
      const silences: Silences = { shortest: SHORTEST_GAP, lastTime: null, found: [] };
      const { segments, longestWaits } = ticks.index;
      const placeOf = ({ firstTick }: { firstTick: number }): number => firstTick / SEGMENT_TICKS;
      await ticks.pass({
        signal,
        needs: (segment) => longestWaits[placeOf(segment)] >= SHORTEST_GAP,
        advance(chunk) {
          silences.lastTime = segments[placeOf(chunk.segment) - 1]?.lastTime ?? null;
          advanceSilences(silences, chunk);
        },
      });
      return silences.found;
    },
  });
}
