import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SEGMENT_TICKS, segmentBytes } from '#quant/ticks/segment';
import { SegmentCache } from '#workspace/segment-cache';
import { TickFileWriter } from '#workspace/tick-file';
import { TickSource } from '#workspace/tick-source';
import { scratchFolder } from '../support/scratch';

const SEGMENTS = 12;
const COUNT = SEGMENTS * SEGMENT_TICKS - 1000;
const { signal } = new AbortController();

/** Candles numbered from 0, each with a high of its own. */
async function writeTicks() {
  const path = join(scratchFolder(), 'ticks');
  const file = await open(path, 'w');
  const writer = new TickFileWriter(file, ['high']);
  const numbers = new Float64Array(COUNT).map((_, tick) => tick);
  await writer.append({
    time: numbers,
    price: numbers,
    size: numbers,
    side: new Int8Array(COUNT),
    extra: { high: numbers.map((tick) => tick + 0.5) },
  });
  const index = await writer.finish();
  await file.close();
  return (budget) => new TickSource(new SegmentCache(budget), path, index);
}

const sourceWith = await writeTicks();

async function passOver(source, options = {}) {
  const seen = { firsts: [], wrong: 0, ticks: 0, buffers: new Set() };
  await source.pass({
    signal,
    ...options,
    advance({ segment, from, to }) {
      seen.firsts.push(segment.firstTick);
      seen.buffers.add(segment.price.byteOffset);
      seen.ticks += to - from;
      for (let tick = from; tick < to; tick += 101)
        if (segment.high[tick] !== segment.firstTick + tick + 0.5) seen.wrong++;
    },
  });
  return seen;
}

describe('a tick source', () => {
  test('larger than its budget hands out every tick, through a few buffers', async () => {
    const { ticks, wrong, buffers } = await passOver(sourceWith(0));
    expect([ticks, wrong]).toEqual([COUNT, 0]);
    expect(buffers.size).toBeLessThanOrEqual(4);
  });

  test('keeps passes that run at once apart', async () => {
    const source = sourceWith(5 * segmentBytes({ length: SEGMENT_TICKS, extra: ['high'] }));
    for (const seen of await Promise.all(
      [0, 1, 2].map((late) =>
        passOver(source, { needs: ({ firstTick }) => firstTick >= 3 * late * SEGMENT_TICKS }),
      ),
    )) {
      expect(seen.wrong).toBe(0);
      expect(seen.firsts.at(-1)).toBe((SEGMENTS - 1) * SEGMENT_TICKS);
    }
  });

  test('within its budget is loaded once', async () => {
    const source = sourceWith(Infinity);
    const [first, second] = [await passOver(source), await passOver(source)];
    expect(new Set([...first.buffers, ...second.buffers]).size).toBe(SEGMENTS);
  });

  test('passes over the segments that are not needed', async () => {
    const { firsts } = await passOver(sourceWith(0), {
      needs: ({ low, high }) => low <= 600_000 && 600_000 <= high,
    });
    expect(firsts).toEqual([2 * SEGMENT_TICKS]);
  });

  test('stops when it is cancelled', async () => {
    const controller = new AbortController();
    let chunks = 0;
    const pass = sourceWith(0).pass({
      signal: controller.signal,
      advance: () => ++chunks === 2 && controller.abort(),
    });
    await expect(pass).rejects.toHaveProperty('name', 'AbortError');
    expect(chunks).toBe(2);
  });
});
