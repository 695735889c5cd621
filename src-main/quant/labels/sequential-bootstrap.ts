import { firstSpanned } from './uniqueness';

const BLOCK_BITS = 8;
const BLOCK = 1 << BLOCK_BITS;

/**
 * How often each label is drawn, in as many draws as there are labels, when a label's chance is in proportion to its
 * uniqueness among the earlier draws (López de Prado 2018, section 4.5.1).
 *
 * Picking a label, then one of its bars, and keeping it with chance 1 / (1 + the draws that span that bar) gives
 * exactly those chances, with no uniqueness ever worked out.
 */
export function sequentialBootstrap(
  bar: Uint32Array,
  exitBar: Uint32Array,
  random: () => number,
): Float64Array {
  const end = exitBar.reduce((latest, exit) => Math.max(latest, exit), 0) + 1;
  // The draws that span a bar are those of its own count and those of its block's.
  const ofBar = new Uint32Array(end);
  const ofBlock = new Uint32Array((end >> BLOCK_BITS) + 1);
  const draws = new Float64Array(bar.length);
  for (let drawn = 0; drawn < bar.length;) {
    const label = Math.floor(random() * bar.length);
    const first = firstSpanned(bar[label], exitBar[label]);
    const last = exitBar[label];
    const probe = first + Math.floor(random() * (last + 1 - first));
    if (random() * (1 + ofBar[probe] + ofBlock[probe >> BLOCK_BITS]) >= 1) continue;
    draws[label]++;
    drawn++;
    for (let at = first; at <= last;) {
      if (at % BLOCK === 0 && at + BLOCK <= last) {
        ofBlock[at >> BLOCK_BITS]++;
        at += BLOCK;
      } else ofBar[at++]++;
    }
  }
  return draws;
}
