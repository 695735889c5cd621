import { InputError } from '#shared/input-error';

const PAGE_BYTES = 2 ** 16;
const MOST_PAGES = 2 ** 16;
const CACHE_LINE_BYTES = 64;

/** A byte offset into an arena's memory: how kernels are told of an array. */
export type Address = number;

interface ArrayType<View> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
}

const compiled = new Map<string, WebAssembly.Module>();

export function kernelMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
}

/** Lays arrays out in a memory that kernels can see. Threads that make the same calls get the same arrays. */
export class Arena {
  /** @param end Where the free space begins. */
  constructor(
    readonly memory: WebAssembly.Memory,
    public end: Address = 0,
  ) {}

  /** Memory is reused, so what is there at first is arbitrary. */
  reserve(bytes: number): Address {
    const address = this.end;
    this.end += Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    const pages = Math.ceil(this.end / PAGE_BYTES);
    if (pages >= MOST_PAGES) {
      throw new InputError(
        'Training this model needs more than 4 GB, the most that one fit can use. Use fewer features or events.',
        'features',
      );
    }
    if (this.end > this.memory.buffer.byteLength) {
      // Growing by nothing gives the true size, which another thread may have changed.
      this.memory.grow(Math.max(0, pages - this.memory.grow(0)));
    }
    return address;
  }

  array<View>(type: ArrayType<View>, length: number): View {
    const address = this.reserve(length * type.BYTES_PER_ELEMENT);
    return new type(this.memory.buffer, address, length);
  }

  /** The functions of a compiled `.as.ts` file, working on this memory. `host` has those that it imports. */
  link<Kernel>(base64: string, host: WebAssembly.ModuleImports = {}): Kernel {
    const module =
      compiled.get(base64) ??
      new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    compiled.set(base64, module);
    return new WebAssembly.Instance(module, { env: { memory: this.memory }, 'host.as': host })
      .exports as Kernel;
  }
}

let scratch: WebAssembly.Memory | undefined;

/** This thread's space for arrays that kernels can see. Each call takes it over from the call before. */
export function scratchArena(): Arena {
  return new Arena((scratch ??= kernelMemory()));
}

/** Remembers what is made for an arena, such as a linked kernel and its arrays, for as long as the arena lasts. */
export function onceForEach<Made>(make: (arena: Arena) => Made): (arena: Arena) => Made {
  const made = new WeakMap<Arena, Made>();
  return (arena) => {
    const value = made.get(arena) ?? make(arena);
    made.set(arena, value);
    return value;
  };
}
