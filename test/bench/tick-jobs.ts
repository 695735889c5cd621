import { eventRule } from '#quant/events/event-types';
import { searchReader, startBarrierSearch } from '#quant/labels/barrier-search';
import { loadStudy } from '#study/load-study';
import { buildBars } from '#study/stages/bars-stage';
import { barsSchema } from '#shared/schema/bars';
import { deviation, mean, sum } from 'd3-array';

export const BARS = 20_000;
const EVENTS = 100_000;
export const JOB = { signal: new AbortController().signal, report() {} };

/** The ticks, imported and in memory. */
export async function loadTicks(folder, services) {
  const study = { format: 1, instruments: { btc: { files: ['trades.csv'] } } };
  const loaded = await loadStudy(services, { path: null, folder, study }, JOB);
  await loaded.ticks.pass({ ...JOB, advance() {} });
  return loaded;
}

function barsJob(settingsFor) {
  return async (folder, _pool, services) => {
    const loaded = await loadTicks(folder, services);
    const settings = barsSchema.parse(settingsFor(loaded.ticks));
    return async () => (await buildBars(loaded, settings, JOB)).bars.close.length;
  };
}

export async function pricesAt(ticks, wanted) {
  const prices = new Float64Array(wanted.length);
  let place = 0;
  await ticks.pass({
    ...JOB,
    advance({ segment: { price, firstTick, length } }) {
      for (; wanted[place] < firstTick + length; place++) prices[place] = price[wanted[place] - firstTick];
    },
  });
  return prices;
}

/** As in a study, the entry prices are at hand: there they are the bars' closes. */
function barrierJob(horizon) {
  return async (folder, _pool, services) => {
    const { ticks } = await loadTicks(folder, services);
    const step = (ticks.count - horizon - 1) / (EVENTS - 1);
    const entryTick = Float64Array.from({ length: EVENTS }, (_, event) => Math.floor(event * step));
    const entries = await pricesAt(ticks, entryTick);
    const ends = await pricesAt(
      ticks,
      entryTick.map((tick) => tick + horizon),
    );
    const width = deviation(ends, (end, event) => Math.log(end / entries[event])) * Math.sqrt(1 - 1 / EVENTS);

    function pathsOf() {
      const [lastTick, upper, lower] = [0, 1, 2].map(() => new Float64Array(EVENTS));
      for (let event = 0; event < EVENTS; event++) {
        lastTick[event] = entryTick[event] + horizon;
        upper[event] = entries[event] * (1 + width);
        lower[event] = entries[event] * (1 - width);
      }
      return {
        entryTick,
        lastTick,
        upper,
        lower,
        deadline: new Float64Array(EVENTS).fill(Infinity),
        side: new Int8Array(EVENTS),
      };
    }

    return async () => {
      const search = startBarrierSearch(pathsOf(), false);
      await ticks.pass({ ...JOB, ...searchReader(search) });
      return () =>
        `width ${width.toFixed(6)}, mean ticks held ${(mean(search.exits.tick) - mean(entryTick)).toFixed(0)}`;
    };
  };
}

export const tickJobs = {
  'hour-bars': barsJob(() => ({ type: 'time', interval: '1h' })),
  'tick-bars': barsJob(({ count }) => ({ type: 'tick', threshold: Math.floor(count / BARS) })),
  'dollar-bars-numba': barsJob(({ index }) => ({
    type: 'dollar',
    threshold: sum(index.segments, ({ value }) => value) / BARS,
  })),

  async cusum(folder, _pool, services) {
    const { ticks } = await loadTicks(folder, services);
    const settings = { type: 'cusum', threshold: 0.003, unit: 'return' };
    const rule = eventRule(settings);
    return async () => {
      const state = rule.start(settings);
      let events = 0;
      await ticks.pass({
        ...JOB,
        advance: ({ segment }) => (events += rule.advance(state, { close: segment.price }).length),
      });
      return events;
    };
  },

  'barrier-short': barrierJob(2000),
  'barrier-long': barrierJob(50_000),
};
