// The cells of a crew's board.
const STOPPED = 0;
const LOOP = 1;
const UNCLAIMED = 2;
const FRONT = 3;
const BACK = 4;
const UNFINISHED = 16;

/** From a few microseconds to about 200, which is longer than most gaps between loops. */
const FEWEST_SPINS = 500;
const MOST_SPINS = 20_000;
const NAP_MS = 20;

/** The shared cells through which the threads of one crew agree. */
export function crewBoard(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(128));
}

/** Sends the assistants away, and makes the leader throw if it is still at work. Any thread may call this. */
export function stopCrew(board: Int32Array): void {
  Atomics.store(board, STOPPED, 1);
  Atomics.notify(board, UNCLAIMED);
  Atomics.notify(board, UNFINISHED);
}

/**
 * One thread's part in running loops together. Every thread declares the same loops in the same order, and
 * the leader alone starts them. It waits only for items that are under way, so assistants may come late,
 * leave, or never come.
 */
export class Crew {
  readonly #loops: ((item: number) => void)[] = [];
  #spins = MOST_SPINS;

  /** @param seat 0 for the leader, and below `seats` for all: an index for scratch space. */
  constructor(
    private readonly board: Int32Array,
    readonly seat: number,
    readonly seats: number,
  ) {}

  /** Declares a loop, and returns what runs it. Items must not depend on each other, or on their thread. */
  loop(items: number, body: (item: number) => void): () => void {
    const { board } = this;
    const loop = this.#loops.push(body) - 1;
    return () => {
      board[LOOP] = loop;
      board[FRONT] = 0;
      board[BACK] = board[UNFINISHED] = items;
      Atomics.store(board, UNCLAIMED, items);
      Atomics.notify(board, UNCLAIMED);
      this.#work();
      for (let left; (left = Atomics.load(board, UNFINISHED)) > 0 && !this.#stopped();) {
        this.#waitForChange(UNFINISHED, left);
      }
      this.throwIfStopped();
    };
  }

  /** For long work that the leader does alone. */
  throwIfStopped(): void {
    if (this.#stopped()) throw new Error('The crew was stopped.');
  }

  /** Works on the leader's loops for about this long. Returns whether the crew is still at work. */
  assist(milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    while (!this.#stopped() && performance.now() < end) {
      this.#waitForChange(UNCLAIMED, 0);
      this.#work();
    }
    return !this.#stopped();
  }

  #work(): void {
    const { board } = this;
    for (let left; (left = Atomics.load(board, UNCLAIMED)) > 0 && !this.#stopped();) {
      if (Atomics.compareExchange(board, UNCLAIMED, left, left - 1) !== left) continue;
      // Starting from opposite ends keeps most items on the core that has their data in its cache.
      const item = this.seat % 2 === 0 ? Atomics.add(board, FRONT, 1) : Atomics.sub(board, BACK, 1) - 1;
      this.#loops[board[LOOP]](item);
      if (Atomics.sub(board, UNFINISHED, 1) === 1 && this.seat > 0) Atomics.notify(board, UNFINISHED);
    }
  }

  /** Spinning beats sleeping only while the other thread has a core, so it is cut back when it does not pay. */
  #waitForChange(cell: number, value: number): void {
    for (let spin = 0; spin < this.#spins; spin++) {
      if (Atomics.load(this.board, cell) === value) continue;
      if (spin > 0) this.#spins = Math.min(4 * this.#spins, MOST_SPINS);
      return;
    }
    this.#spins = Math.max(this.#spins >> 1, FEWEST_SPINS);
    if (!this.#stopped()) Atomics.wait(this.board, cell, value, NAP_MS);
  }

  #stopped(): boolean {
    return Atomics.load(this.board, STOPPED) !== 0;
  }
}
