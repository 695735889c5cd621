import { open } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { type SegmentOutline, type TickChunk, segmentBytes } from '#quant/ticks/segment';
import type { Micros } from '#shared/time';
import type { Lease, SegmentCache, SegmentPlace } from './segment-cache';
import type { TickIndex } from './tick-file';

const READ_AHEAD = 2;
/** A pass lets other calls run at least this often. */
const TURN_MS = 8;

export interface Pass {
  signal: AbortSignal;
  advance(chunk: TickChunk): void;
  /** Segments for which this is false, when their turn comes, are passed over. */
  needs?(segment: SegmentOutline): boolean;
  onProgress?(fraction: number): void;
}

/** An instrument's ticks, of any kind and any number, handed out a segment at a time. */
export class TickSource {
  readonly count: number;
  readonly firstTime: Micros;
  readonly lastTime: Micros;
  readonly lowest: number;
  /** Where times repeat, the data may have stopped part-way through its last instant. */
  readonly completeUntil: Micros;
  private readonly places: SegmentPlace[] = [];

  constructor(
    private readonly cache: SegmentCache,
    private readonly path: string,
    readonly index: TickIndex,
  ) {
    const { segments, checksums, extra, repeatsTimes } = index;
    const last = segments[segments.length - 1];
    this.count = last.firstTick + last.length;
    this.firstTime = segments[0].firstTime;
    this.lastTime = last.lastTime;
    this.lowest = segments.reduce((lowest, { low }) => Math.min(lowest, low), Infinity);
    this.completeUntil = last.lastTime - (repeatsTimes ? 1 : 0);
    let offset = 0;
    for (const [at, { firstTick, length }] of segments.entries()) {
      this.places.push({ path, offset, firstTick, shape: { length, extra }, checksum: checksums[at] });
      offset += segmentBytes({ length, extra });
    }
  }

  /** Feeds the ticks to `advance`, in order. A chunk is valid only during that call. */
  async pass({ signal, advance, needs = () => true, onProgress }: Pass): Promise<void> {
    const { segments } = this.index;
    const file = await open(this.path);
    const leases = new Map<number, Lease>();
    const leaseOf = (at: number): Lease => {
      const lease = leases.get(at) ?? this.cache.lease(file, this.places[at]);
      leases.set(at, lease);
      return lease;
    };
    const release = async (at: number): Promise<void> => {
      // A buffer that is still being filled must not be handed on.
      await leases.get(at)?.chunk.catch(() => undefined);
      leases.get(at)?.release();
      leases.delete(at);
    };

    try {
      let turnStart = performance.now();
      for (let at = 0; at < segments.length; at++) {
        signal.throwIfAborted();
        for (let ahead = at; ahead <= at + READ_AHEAD && ahead < segments.length; ahead++) {
          if (needs(segments[ahead])) leaseOf(ahead);
        }
        if (needs(segments[at])) advance(await leaseOf(at).chunk);
        await release(at);
        if (performance.now() - turnStart < TURN_MS) continue;
        onProgress?.((at + 1) / segments.length);
        await setImmediate();
        turnStart = performance.now();
      }
    } finally {
      await Promise.all([...leases.keys()].map(release));
      await file.close();
    }
  }
}
