import { InputError } from '#shared/input-error';
import { Arena, type Address } from '../kernels/arena';

/** What WebAssembly can address, less some room for alignment. */
const MOST_BYTES = 2 ** 32 - 2 ** 18;

/** An arena that refuses a fit which is too large, while it is being laid out and before any work is done. */
export class FitArena extends Arena {
  #outside = 0;

  /**
   * @param budget The most bytes that the user allows.
   * @param remedy How the model's settings can make the fit smaller, if they can.
   */
  constructor(
    memory: WebAssembly.Memory,
    end: Address,
    private readonly budget: number,
    private readonly remedy?: string,
  ) {
    super(memory, end);
  }

  override reserve(bytes: number): Address {
    if (this.end + bytes > MOST_BYTES) this.refuse('needs more than 4 GB, the most that one fit can use');
    if (this.end + bytes + this.#outside > this.budget) {
      this.refuse('needs more memory than is allowed', ', or raise --memory');
    }
    return super.reserve(bytes);
  }

  /** Counts a fitted model of this many numbers, which the fit's thread and its caller will each hold. */
  allowForModel(numbers: number): void {
    this.#outside += 2 * 8 * numbers;
    this.reserve(0);
  }

  refuse(reason: string, otherRemedy = ''): never {
    const message = `Training this model ${reason}. ${this.remedy ?? 'Use fewer features or events'}${otherRemedy}.`;
    throw new InputError(message, this.remedy ? 'models' : 'features');
  }
}
