import type { BarChains } from './sequence-rows';

/** In shared memory, so that no thread gets a copy. */
function emptyChains(places: number, features: number): BarChains {
  return {
    values: new Float32Array(new SharedArrayBuffer(places * features * Float32Array.BYTES_PER_ELEMENT)),
    previous: new Uint32Array(new SharedArrayBuffer(places * Uint32Array.BYTES_PER_ELEMENT)),
  };
}

export function chainBytes(places: number, features: number): number {
  return places * (features * Float32Array.BYTES_PER_ELEMENT + Uint32Array.BYTES_PER_ELEMENT);
}

/** Collects bars into chains. Its methods take bars as a column for each feature. */
export class ChainWriter {
  count = 0;
  private chains: BarChains;

  /** @param checkRoom Throws if so many places are too many. */
  constructor(
    private readonly features: number,
    places: number,
    private readonly checkRoom: (places: number) => void,
  ) {
    checkRoom(places);
    this.chains = emptyChains(places, features);
  }

  /** Adds the bars [from, to) after the place `after`, or as a new chain, and gives the place of the last. */
  append(columns: Float64Array[], from: number, to: number, after = this.count): number {
    this.makeRoom(to - from);
    const { values, previous } = this.chains;
    for (let bar = from; bar < to; bar++) {
      for (let feature = 0; feature < this.features; feature++)
        values[this.count * this.features + feature] = columns[feature][bar];
      previous[this.count] = after;
      after = this.count++;
    }
    return after;
  }

  /** Adds other chains whole, and gives what their places have moved by. */
  absorb(other: BarChains): number {
    const offset = this.count;
    this.makeRoom(other.previous.length);
    this.chains.values.set(other.values, offset * this.features);
    for (const place of other.previous) this.chains.previous[this.count++] = place + offset;
    return offset;
  }

  /** Whether the chain that ends at a place ends with the very bars [from, to). */
  endsWith(place: number, columns: Float64Array[], from: number, to: number): boolean {
    const { values, previous } = this.chains;
    for (let bar = to - 1; bar >= from; bar--, place = previous[place]) {
      for (let feature = 0; feature < this.features; feature++)
        if (values[place * this.features + feature] !== Math.fround(columns[feature][bar])) return false;
    }
    return true;
  }

  finish(): BarChains {
    const { values, previous } = this.chains;
    return {
      values: values.subarray(0, this.count * this.features),
      previous: previous.subarray(0, this.count),
    };
  }

  private makeRoom(more: number): void {
    if (this.count + more <= this.chains.previous.length) return;
    const places = Math.ceil(1.25 * (this.count + more));
    this.checkRoom(places);
    const { values, previous } = this.chains;
    this.chains = emptyChains(places, this.features);
    this.chains.values.set(values);
    this.chains.previous.set(previous);
  }
}
