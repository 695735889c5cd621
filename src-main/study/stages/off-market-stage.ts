import type { Print } from '#shared/results/coverage';
import type { TickSource } from '#workspace/tick-source';
import { type LoadedStudy, loadStudy } from '../load-study';
import type { Stage } from '../stage-cache';

const MOST_PRINTS = 1000;

/** Hands over the ticks of `all` that `kept`, which is a part of it, lacks. */
async function eachMissing(
  all: TickSource,
  kept: TickSource,
  signal: AbortSignal,
  take: (print: Print) => void,
): Promise<void> {
  let nextKept = 0;
  for (const outline of all.index.segments) {
    const [time, price] = [new Float64Array(outline.length), new Float64Array(outline.length)];
    await all.pass({
      signal,
      needs: (other) => other === outline,
      advance({ segment }) {
        time.set(segment.time);
        price.set(segment.price);
      },
    });
    let at = 0;
    await kept.pass({
      signal,
      needs: ({ firstTick, length }) => at < time.length && firstTick + length > nextKept,
      advance({ segment }) {
        for (; at < time.length && nextKept < segment.firstTick + segment.length; at++) {
          const tick = nextKept - segment.firstTick;
          if (segment.time[tick] === time[at] && segment.price[tick] === price[at]) nextKept++;
          else take({ time: time[at], price: price[at] });
        }
      },
    });
    for (; at < time.length; at++) take({ time: time[at], price: price[at] });
  }
}

/** The prints that the filter set aside, evenly thinned if they are many. It joins the ticks once more, unfiltered. */
export function offMarketStage(loaded: LoadedStudy): Stage<Print[]> {
  const { services, document, study, ticks, ticksKey, report } = loaded;
  return services.cache.stage({
    name: 'offMarket',
    inputs: [ticksKey],
    async compute(job) {
      // The filter moves the prices at which contracts roll, so the two series could not be compared.
      if (report.rolls.length > 0) return report.offMarketPrints;
      const instrument = { ...document.study.instruments[study.target], spikes: 'off' as const };
      const unfiltered = { ...document.study, instruments: { [study.target]: instrument } };
      const all = await loadStudy(services, { ...document, study: unfiltered }, job);
      const stride = Math.ceil(report.offMarket / MOST_PRINTS);
      const prints: Print[] = [];
      let found = 0;
      await eachMissing(
        all.ticks,
        ticks,
        job.signal,
        (print) => found++ % stride === 0 && prints.push(print),
      );
      return prints;
    },
  });
}
