import type { FileHandle } from 'node:fs/promises';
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

function repeatsTime(times: Float64Array, timeBefore: number | undefined): boolean {
  for (let tick = 1; tick < times.length; tick++) if (times[tick] === times[tick - 1]) return true;
  return times[0] === timeBefore;
}

/** Cuts a stream of ticks into summarised segments and writes them. It holds one segment at a time. */
export class TickFileWriter {
  private readonly index: TickIndex;
  private readonly buffer: ArrayBuffer;
  private readonly filling: TickSegment;
  private filled = 0;

  constructor(
    private readonly file: FileHandle,
    extra: string[] = [],
  ) {
    const shape = { length: SEGMENT_TICKS, extra };
    this.index = { extra, segments: [], repeatsTimes: false };
    this.buffer = new ArrayBuffer(segmentBytes(shape));
    this.filling = viewSegment(this.buffer, shape, 0);
  }

  /** Adds the ticks [start, end). */
  async append(ticks: TickColumns, start = 0, end = ticks.time.length): Promise<void> {
    for (let from = start; from < end;) {
      const to = Math.min(end, from + SEGMENT_TICKS - this.filled);
      copyTicks(ticks, from, to, this.filling, this.filled);
      this.filled += to - from;
      from = to;
      if (this.filled === SEGMENT_TICKS) await this.write(this.filling, this.buffer);
    }
  }

  async finish(): Promise<TickIndex> {
    if (this.filled > 0) {
      const shape = { length: this.filled, extra: this.index.extra };
      const buffer = new ArrayBuffer(segmentBytes(shape));
      const last = viewSegment(buffer, shape, 0);
      copyTicks(this.filling, 0, this.filled, last, 0);
      await this.write(last, buffer);
    }
    return this.index;
  }

  private async write(segment: TickSegment, buffer: ArrayBuffer): Promise<void> {
    const { segments } = this.index;
    const timeBefore = segments.at(-1)?.lastTime;
    this.index.repeatsTimes ||= repeatsTime(segment.time, timeBefore);
    segments.push(summarise({ ...segment, firstTick: segments.length * SEGMENT_TICKS }));
    this.filled = 0;
    await this.file.writeFile(new Uint8Array(buffer));
  }
}
