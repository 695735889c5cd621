import type { FileHandle } from 'node:fs/promises';
import { type SegmentShape, type TickSegment, segmentBytes, viewSegment } from '#quant/ticks/segment';

/** Where a segment lies in a tick file. */
export interface SegmentPlace {
  path: string;
  offset: number;
  firstTick: number;
  shape: SegmentShape;
}

/** The segment is valid until it is released; then its buffer may be filled with another. */
export interface Lease {
  segment: Promise<TickSegment>;
  release(): void;
}

interface Entry {
  path: string;
  buffer: ArrayBuffer;
  segment: Promise<TickSegment>;
  leases: number;
}

async function load(file: FileHandle, place: SegmentPlace, buffer: ArrayBuffer): Promise<TickSegment> {
  const { bytesRead } = await file.read(new Uint8Array(buffer), 0, buffer.byteLength, place.offset);
  if (bytesRead < buffer.byteLength) throw new Error(`${place.path} was cut short while in use. Try again.`);
  return viewSegment(buffer, place.shape, place.firstTick);
}

/** The one owner of the memory that ticks are loaded into. Past its budget, it reuses buffers. */
export class SegmentCache {
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;

  constructor(private readonly budget: number) {}

  lease(file: FileHandle, place: SegmentPlace): Lease {
    const key = `${place.offset} ${place.path}`;
    const entry = this.entries.get(key) ?? this.add(key, file, place);
    entry.leases++;
    const release = (): void => {
      entry.leases--;
    };
    return { segment: entry.segment, release };
  }

  private add(key: string, file: FileHandle, place: SegmentPlace): Entry {
    const buffer = this.bufferFor(place);
    const entry = { path: place.path, buffer, segment: load(file, place, buffer), leases: 0 };
    this.entries.set(key, entry);
    this.bytes += buffer.byteLength;
    entry.segment.catch(() => this.remove(key, entry));
    return entry;
  }

  private remove(key: string, entry: Entry): void {
    if (this.entries.get(key) !== entry) return;
    this.entries.delete(key);
    this.bytes -= entry.buffer.byteLength;
  }

  private bufferFor({ path, shape }: SegmentPlace): ArrayBuffer {
    const size = segmentBytes(shape);
    while (this.bytes + size > this.budget) {
      const idle = [...this.entries].filter(([, { leases }]) => leases === 0);
      // Passes run from first tick to last. Giving up the oldest segment would lose each just before its next use.
      const victim = idle.find(([, entry]) => entry.path !== path) ?? idle.at(-1);
      if (victim === undefined) break;
      this.remove(...victim);
      if (victim[1].buffer.byteLength === size) return victim[1].buffer;
    }
    return new ArrayBuffer(size);
  }
}
