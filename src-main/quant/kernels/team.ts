import { Arena } from './arena';
import { Crew, crewBoard } from './crew';

const ITEMS_A_ROUND = 256;
const VIEW_TYPES = { Float32Array, Float64Array, Uint32Array };

// The cells that say where the current order is written.
const SERIAL = 0;
const TEXT = 1;
const TEXT_LENGTH = 2;
const FIRST_ITEM = 3;

/** A loop that any thread can work on. Its input is JSON data, and typed arrays in the team's arena. */
export interface TeamLoop<Input> {
  name: string;
  /** The most that one item lays out in `scratch`, apart from alignment. */
  scratchBytes?(input: Input): number;
  /** Items must not depend on each other, or on their thread. */
  run(input: Input, item: number, scratch: Arena): void;
}

interface Order {
  name: string;
  input: unknown;
  items: number;
  scratchStart: number;
  seatBytes: number;
}

/** Room to align every array of an item's scratch space. */
const ALIGNMENT_BYTES = 4096;

/**
 * A crew whose loops need not be declared beforehand, for work whose sizes are found on the way:
 * the leader writes each loop's name and input into the shared memory.
 */
export class Team {
  /** For the leader to call during long work of its own. */
  readonly throwIfStopped: () => void;
  readonly #cells: Uint32Array;
  readonly #scratch: Arena;
  readonly #loops: Map<string, TeamLoop<unknown>>;
  readonly #runRound: () => void;
  #order?: Order;
  #serial = 0;

  /** @param loops For an assistant, every loop that the leader may start. */
  constructor(
    readonly arena: Arena,
    private readonly crew = new Crew(crewBoard(), 0, 1),
    loops: TeamLoop<unknown>[] = [],
  ) {
    this.#cells = arena.array(Uint32Array, 4);
    this.#scratch = new Arena(arena.memory);
    this.#loops = new Map(loops.map((loop) => [loop.name, loop]));
    this.throwIfStopped = crew.loop(0, () => {});
    this.#runRound = crew.loop(ITEMS_A_ROUND, (slot) => this.#runItem(this.#cells[FIRST_ITEM] + slot));
  }

  /** Runs the items, on the leader and on whichever assistants are there. */
  spread<Input>(loop: TeamLoop<Input>, input: Input, items: number): void {
    this.borrowing(() => {
      const seatBytes = Math.ceil((loop.scratchBytes?.(input) ?? 0) / 64) * 64 + ALIGNMENT_BYTES;
      const scratchStart = this.arena.reserve(seatBytes * this.crew.seats);
      this.#loops.set(loop.name, loop);
      this.#order = { name: loop.name, input, items, scratchStart, seatBytes };
      if (this.crew.seats > 1) this.#publish(this.#order);
      for (let first = 0; first < items; first += ITEMS_A_ROUND) {
        this.#cells[FIRST_ITEM] = first;
        this.#runRound();
      }
    });
  }

  /** Frees what `work` lays out in the arena, so its result must not lie there. */
  borrowing<Result>(work: () => Result): Result {
    const { end } = this.arena;
    const result = work();
    this.arena.end = end;
    return result;
  }

  #publish(order: Order): void {
    const text = JSON.stringify(order, (_, value: unknown) => {
      if (!ArrayBuffer.isView(value)) return value;
      return { view: value.constructor.name, at: value.byteOffset, bytes: value.byteLength };
    });
    const codes = this.arena.array(Uint8Array, text.length);
    for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
    this.#cells.set([++this.#serial, codes.byteOffset, text.length]);
  }

  #read(): Order {
    // The text is the last thing in the arena. Reserving it shows this thread the memory's present size.
    this.#scratch.end = this.#cells[TEXT];
    const codes = this.#scratch.array(Uint8Array, this.#cells[TEXT_LENGTH]);
    this.#serial = this.#cells[SERIAL];
    const text = codes.reduce((start, code) => start + String.fromCharCode(code), '');
    return JSON.parse(text, (_, value) => {
      if (!value?.view) return value;
      const type = VIEW_TYPES[value.view as keyof typeof VIEW_TYPES];
      return new type(codes.buffer as ArrayBuffer, value.at, value.bytes / type.BYTES_PER_ELEMENT);
    });
  }

  #runItem(item: number): void {
    const { seat } = this.crew;
    if (!this.#order || (seat > 0 && this.#serial !== this.#cells[SERIAL])) this.#order = this.#read();
    const { name, input, items, scratchStart, seatBytes } = this.#order;
    if (item >= items) return;
    const loop = this.#loops.get(name);
    if (!loop) throw new Error(`The team does not list the loop "${name}".`);
    const start = (this.#scratch.end = scratchStart + seat * seatBytes);
    loop.run(input, item, this.#scratch);
    if (this.#scratch.end > start + seatBytes)
      throw new Error(`The loop "${name}" overran its scratch space.`);
  }
}

/** A copy that kernels, and the other threads of a team, can see. */
export function placed<Values extends Float32Array | Float64Array | Uint32Array>(
  arena: Arena,
  values: Values,
): Values {
  const type = VIEW_TYPES[values.constructor.name as keyof typeof VIEW_TYPES];
  const address = arena.reserve(values.byteLength);
  const copy = new type(arena.memory.buffer, address, values.length);
  copy.set(values);
  return copy as Values;
}
