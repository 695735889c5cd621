import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Uniform numbers from 0 to just under 1. */
export function randomStream(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike, and a jump parts them.
  generator.jump();
  return () => uniformFloat32(generator);
}

/** Marks exactly `count` places with 1 and the rest with 0, every choice being as likely (Knuth's algorithm S). */
export function markSample(marks: Uint8Array | Int32Array, count: number, random: () => number): void {
  for (let place = 0; place < marks.length; place++) {
    count -= marks[place] = Number(random() * (marks.length - place) < count);
  }
}

/** A share of some things, as a number of them: at least one. */
export const countOf = (share: number, total: number): number => Math.max(1, Math.round(share * total));
