import fc from 'fast-check';
import { advanceBars, startBars } from '#quant/bars/advance-bars';
import { BarWriter } from '#quant/bars/bar-writer';
import { Arena, kernelMemory } from '#quant/kernels/arena';
import { segmentBytes, viewSegment } from '#quant/ticks/segment';
import { summarise } from '#quant/ticks/summarise';
import { barsSchema } from '#shared/schema/bars';
import { SECOND } from '#shared/time';
import { randomLcg } from 'd3-random';

export const START = Date.UTC(2024, 0, 1) * 1000;

/** Microseconds for an ISO time. */
export function at(text) {
  return Date.parse(text) * 1000;
}

/** Ticks from any of their columns: a second apart, at a price of 1 and of size 1 unless given. */
export function ticksOf(columns) {
  const first = Object.values(columns)[0];
  return {
    time: first.map((_, tick) => START + tick * SECOND),
    price: first.map(() => 1),
    size: first.map(() => 1),
    ...columns,
  };
}

export function firstTicks(ticks, count) {
  return Object.fromEntries(Object.entries(ticks).map(([name, values]) => [name, values.slice(0, count)]));
}

const memory = kernelMemory();

/** Summarised segments of this length, cut again at the given ticks. They last until the next call. */
export function chunksOf(ticks, { segmentTicks = 2 ** 18, cuts = [] } = {}) {
  const chunks = [];
  const arena = new Arena(memory);
  const { time, price, size, side, ...extra } = ticks;
  for (let first = 0; first < ticks.time.length; first += segmentTicks) {
    const shape = { length: Math.min(segmentTicks, ticks.time.length - first), extra: Object.keys(extra) };
    const address = arena.reserve(segmentBytes(shape));
    const segment = viewSegment(memory.buffer, shape, first, address);
    segment.side.fill(0);
    for (const name of Object.keys(ticks))
      (segment.extra[name] ?? segment[name]).set(ticks[name].slice(first, first + shape.length));
    summarise(segment, arena);
    const inside = cuts.map((cut) => cut - first).filter((cut) => cut > 0 && cut < shape.length);
    const edges = [...new Set([0, ...inside, shape.length])].sort((a, b) => a - b);
    chunks.push(...edges.slice(1).map((to, place) => ({ segment, arena, from: edges[place], to })));
  }
  return chunks;
}

/** Builds bars, passing the state through JSON between chunks as a saved one would be. */
export function barsOf(
  ticks,
  settings,
  { kind = 'trades', session = null, multiplier = 1, ...cutting } = {},
) {
  const parsed = barsSchema.parse(settings);
  const finished = new BarWriter(multiplier);
  let state = startBars(parsed, { kind, session, multiplier });
  for (const chunk of chunksOf(ticks, cutting)) {
    advanceBars(state, chunk, finished);
    state = JSON.parse(JSON.stringify(state));
  }
  return finished.finish();
}

/** A walk in cents, with repeated times, long gaps, empty trades and a few huge ones. */
export function randomTicks(seed, count, meanWait = SECOND) {
  const random = randomLcg(seed);
  const ticks = { time: [], price: [], size: [] };
  let [time, cents] = [START, 100_000];
  for (let tick = 0; tick < count; tick++) {
    if (random() > 0.3)
      time += Math.round((random() < 0.002 ? 300 : 2 * random()) * (meanWait / 1000)) * 1000;
    cents += Math.round((random() - 0.5) * (random() < 0.01 ? 100 : 6));
    ticks.time.push(time);
    ticks.price.push(cents / 100);
    ticks.size.push(Math.floor(random() * (random() < 0.01 ? 5000 : 20)) / 10);
  }
  return ticks;
}

/** The same ticks, of which about two in three have an aggressor flag. */
export function withSides(ticks, seed) {
  const random = randomLcg(seed);
  return { ...ticks, side: ticks.time.map(() => Math.floor(3 * random()) - 1) };
}

const MOST_TICKS = 12_000;

/** Random ticks, and a way to cut them that favours the edges of blocks. */
export const tapes = fc.record({
  seed: fc.nat(),
  count: fc.integer({ min: 1, max: MOST_TICKS }),
  cutting: fc.record({
    segmentTicks: fc.constantFrom(256, 768, 4096, 8192, 2 ** 18),
    cuts: fc.array(
      fc.oneof(
        fc.nat(MOST_TICKS),
        fc
          .tuple(fc.constantFrom(16, 256, 4096), fc.nat(40), fc.integer({ min: -1, max: 1 }))
          .map(([block, times, off]) => block * times + off),
      ),
      { maxLength: 60, size: 'max' },
    ),
  }),
});
