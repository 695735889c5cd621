import { kernelMemory } from '#quant/kernels/arena';

/**
 * Lends out a fixed number of kernel memories, first come first served. They are reused because a shared
 * memory is freed only after every thread that saw it has collected its garbage, which can be very late.
 */
export class MemoryLeases {
  readonly #free: WebAssembly.Memory[] = [];
  readonly #waiting: ((memory: WebAssembly.Memory) => void)[] = [];

  constructor(private unmade: number) {}

  async take(): Promise<WebAssembly.Memory> {
    const free = this.#free.pop();
    if (free) return free;
    if (this.unmade === 0) return new Promise((resolve) => this.#waiting.push(resolve));
    const made = kernelMemory();
    this.unmade--;
    return made;
  }

  /** No thread may still be using it. */
  giveBack(memory: WebAssembly.Memory): void {
    const next = this.#waiting.shift();
    if (next) next(memory);
    else this.#free.push(memory);
  }
}
