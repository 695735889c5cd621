import type { FileHandle } from 'node:fs/promises';
import { type Address, Arena, kernelMemory } from '#quant/kernels/arena';
import { checksum } from '#quant/ticks/checksum';
import {
  SEGMENT_TICKS,
  type SegmentShape,
  type TickChunk,
  segmentBytes,
  viewSegment,
} from '#quant/ticks/segment';

/** Kernels address 4 GiB, and passes that run at once need some of it beyond the budget. */
const MOST_BYTES_A_FILE = 3.5 * 2 ** 30;
const MOST_FILES = 4;

/** Where a segment lies in a tick file. */
export interface SegmentPlace {
  path: string;
  offset: number;
  firstTick: number;
  shape: SegmentShape;
  checksum: number;
}

/** The whole segment, valid until it is released; then its memory may be filled with another. */
export interface Lease {
  chunk: Promise<TickChunk>;
  release(): void;
}

/** Room for any segment of one file. */
interface Slot {
  address: Address;
  /** Of the segment that it holds, in the file; null if reading it failed. */
  offset: number | null;
  chunk: Promise<TickChunk>;
  leases: number;
}

interface FileMemory {
  arena: Arena;
  /** In the order in which they were filled. */
  slots: Slot[];
}

/** The one owner of the memory that ticks are loaded into. Past its budget, it fills the same slots again. */
export class SegmentCache {
  /** The least recently used first. */
  private readonly files = new Map<string, FileMemory>();

  /** @param discard Removes a damaged tick file, so that it is made again. */
  constructor(
    private readonly budget: number,
    private readonly discard: (path: string) => Promise<void>,
  ) {}

  lease(file: FileHandle, place: SegmentPlace): Lease {
    const memory = this.files.get(place.path) ?? { arena: new Arena(kernelMemory()), slots: [] };
    this.files.delete(place.path);
    this.files.set(place.path, memory);
    const slot = memory.slots.find(({ offset }) => offset === place.offset) ?? this.fill(memory, file, place);
    slot.leases++;
    const release = (): void => {
      slot.leases--;
    };
    return { chunk: slot.chunk, release };
  }

  /** Segments that are leased stay valid. */
  forget(): void {
    this.files.clear();
  }

  private fill(memory: FileMemory, file: FileHandle, place: SegmentPlace): Slot {
    const { arena, slots } = memory;
    const bytes = segmentBytes(
      place.firstTick === 0 ? place.shape : { ...place.shape, length: SEGMENT_TICKS },
    );
    // Passes run from first tick to last. Giving up the oldest segment would lose each just before its next use.
    const idle = this.makeRoom(memory, bytes) ? -1 : slots.map(({ leases }) => leases).lastIndexOf(0);
    const address = idle < 0 ? arena.reserve(bytes) : slots.splice(idle, 1)[0].address;
    const slot: Slot = {
      address,
      offset: place.offset,
      chunk: this.load(file, place, arena, address),
      leases: 0,
    };
    slot.chunk.catch(() => (slot.offset = null));
    slots.push(slot);
    return slot;
  }

  private async load(
    file: FileHandle,
    place: SegmentPlace,
    arena: Arena,
    address: Address,
  ): Promise<TickChunk> {
    const { path, offset, shape, firstTick } = place;
    const { buffer } = arena.memory;
    const bytes = new Uint8Array(buffer, address, segmentBytes(shape));
    const { bytesRead } = await file.read(bytes, 0, bytes.length, offset);
    if (bytesRead < bytes.length || checksum(arena, bytes) !== place.checksum) {
      await this.discard(path);
      throw new Error(`${path} was damaged, and has been removed.`);
    }
    return { segment: viewSegment(buffer, shape, firstTick, address), arena, from: 0, to: shape.length };
  }

  /** Lets go of other files as far as need be, and says whether this one may then grow by so much. */
  private makeRoom(memory: FileMemory, bytes: number): boolean {
    const fits = (): boolean =>
      [...this.files.values()].reduce((sum, { arena }) => sum + arena.end, bytes) <= this.budget;
    for (const [path, other] of this.files) {
      const isIdle = other !== memory && other.slots.every(({ leases }) => leases === 0);
      if (isIdle && (this.files.size > MOST_FILES || !fits())) this.files.delete(path);
    }
    return fits() && memory.arena.end + bytes <= MOST_BYTES_A_FILE;
  }
}
