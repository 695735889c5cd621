import { type FileHandle, open } from 'node:fs/promises';
import { Arena, kernelMemory } from '#quant/kernels/arena';
import { checksum } from '#quant/ticks/checksum';
import {
  SEGMENT_TICKS,
  type SegmentOutline,
  type TickSegment,
  segmentBytes,
  viewSegment,
} from '#quant/ticks/segment';
import { summarise } from '#quant/ticks/summarise';

/** Describes a tick file: an instrument's segments, one after another, each as `viewSegment` lays it out. */
export interface TickIndex {
  /** As in `SegmentShape`. */
  extra: string[];
  segments: SegmentOutline[];
  /** One for each segment. */
  checksums: number[];
  /** For each segment, the longest time from one tick to the next, the wait for its first included. */
  longestWaits: number[];
  /** Whether any two ticks share a time. */
  repeatsTimes: boolean;
}

/** Ticks in time order, as columns of one length. */
export type TickColumns = Pick<TickSegment, 'time' | 'price' | 'size' | 'side' | 'extra'>;

function copyTicks(source: TickColumns, from: number, to: number, target: TickColumns, at: number): void {
  for (const name of ['time', 'price', 'size', 'side'] as const)
    target[name].set(source[name].subarray(from, to), at);
  for (const name in target.extra) target.extra[name].set(source.extra[name].subarray(from, to), at);
}

function waitsOf(times: Float64Array, timeBefore = NaN): { shortest: number; longest: number } {
  let shortest = Infinity;
  let longest = 0;
  for (let tick = 0; tick < times.length; timeBefore = times[tick++]) {
    const wait = times[tick] - timeBefore;
    if (wait < shortest) shortest = wait;
    if (wait > longest) longest = wait;
  }
  return { shortest, longest };
}

/** Unlike `writeFile`, which comes back for every half megabyte, this goes on while the thread is busy. */
async function writeWhole(file: FileHandle, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length;) done += (await file.write(bytes, done)).bytesWritten;
}

/** Cuts a stream of ticks into summarised segments and writes them. One segment fills while the last is written. */
export class TickFileWriter {
  private readonly index: TickIndex;
  private readonly arena = new Arena(kernelMemory());
  private filling: TickSegment;
  private spare: TickSegment;
  private filled = 0;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: FileHandle,
    extra: string[] = [],
  ) {
    this.index = { extra, segments: [], checksums: [], longestWaits: [], repeatsTimes: false };
    this.filling = this.emptySegment(SEGMENT_TICKS);
    this.spare = this.emptySegment(SEGMENT_TICKS);
  }

  /** Adds the ticks [start, end). */
  async append(ticks: TickColumns, start = 0, end = ticks.time.length): Promise<void> {
    for (let from = start; from < end;) {
      const to = Math.min(end, from + SEGMENT_TICKS - this.filled);
      copyTicks(ticks, from, to, this.filling, this.filled);
      this.filled += to - from;
      from = to;
      if (this.filled < SEGMENT_TICKS) continue;
      await this.startWriting(this.filling);
      [this.filling, this.spare] = [this.spare, this.filling];
    }
  }

  async finish(): Promise<TickIndex> {
    if (this.filled > 0) {
      const last = this.emptySegment(this.filled);
      copyTicks(this.filling, 0, this.filled, last, 0);
      await this.startWriting(last);
    }
    await this.writing;
    return this.index;
  }

  private emptySegment(length: number): TickSegment {
    const shape = { length, extra: this.index.extra };
    const address = this.arena.reserve(segmentBytes(shape));
    return viewSegment(this.arena.memory.buffer, shape, 0, address);
  }

  private async startWriting(segment: TickSegment): Promise<void> {
    const { segments, checksums, extra } = this.index;
    const { shortest, longest } = waitsOf(segment.time, segments.at(-1)?.lastTime);
    this.index.repeatsTimes ||= shortest === 0;
    this.index.longestWaits.push(longest);
    segments.push(summarise({ ...segment, firstTick: segments.length * SEGMENT_TICKS }, this.arena));
    const { time, length } = segment;
    const bytes = new Uint8Array(time.buffer, time.byteOffset, segmentBytes({ length, extra }));
    checksums.push(checksum(this.arena, bytes));
    this.filled = 0;
    await this.writing;
    this.writing = writeWhole(this.file, bytes);
    // Its failure is thrown when it is next awaited, and must not count as unhandled until then.
    this.writing.catch(() => undefined);
  }
}

export async function writeTickFile(
  path: string,
  batches: AsyncIterable<TickColumns>,
  extra: string[],
): Promise<TickIndex> {
  const file = await open(path, 'w');
  try {
    const writer = new TickFileWriter(file, extra);
    for await (const batch of batches) await writer.append(batch);
    return await writer.finish();
  } finally {
    await file.close();
  }
}
