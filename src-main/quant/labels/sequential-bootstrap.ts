import { firstAtLeast } from '../first-at-least';
import { firstSpanned } from './uniqueness';

const BLOCK_BITS = 8;
const BLOCK = 1 << BLOCK_BITS;
/** A trial takes about as long as reckoning the chances of this many bars or labels. */
const TRIAL_COST = 16;

/** How many draws span each bar: those of its own count and those of its block's. */
class Crowding {
  readonly #ofBar: Uint32Array;
  readonly #ofBlock: Uint32Array;

  constructor(readonly bars: number) {
    this.#ofBar = new Uint32Array(bars);
    this.#ofBlock = new Uint32Array((bars >> BLOCK_BITS) + 1);
  }

  /** The share of a bar that one more draw would have. */
  shareOf(bar: number): number {
    return 1 / (1 + this.#ofBar[bar] + this.#ofBlock[bar >> BLOCK_BITS]);
  }

  add(first: number, last: number): void {
    const [ofBar, ofBlock] = [this.#ofBar, this.#ofBlock];
    for (let at = first; at <= last;) {
      if (at % BLOCK === 0 && at + BLOCK <= last) {
        ofBlock[at >> BLOCK_BITS]++;
        at += BLOCK;
      } else ofBar[at++]++;
    }
  }
}

/** Sums, each from 0, of the bars' shares and of the labels' uniqueness, as the draws so far leave them. */
function reckonChances(
  crowding: Crowding,
  first: Uint32Array,
  last: Uint32Array,
  ofBars: Float64Array,
  ofLabels: Float64Array,
): void {
  for (let bar = 0; bar < crowding.bars; bar++) ofBars[bar + 1] = ofBars[bar] + crowding.shareOf(bar);
  for (let label = 0; label < first.length; label++) {
    const end = last[label] + 1;
    ofLabels[label + 1] = ofLabels[label] + (ofBars[end] - ofBars[first[label]]) / (end - first[label]);
  }
}

/** A place in [from, to), with a chance in proportion to what it adds to the sums. */
function pick(sums: Float64Array, from: number, to: number, uniform: number): number {
  return firstAtLeast(sums, sums[from] + uniform * (sums[to] - sums[from]), from + 1, to) - 1;
}

/**
 * How often each label is drawn, in as many draws as there are labels, when a label's chance is in proportion to its
 * uniqueness among the earlier draws (López de Prado 2018, section 4.5.1).
 *
 * A label and one of its bars are picked by chances reckoned some draws ago. Keeping the pick as far as that bar has
 * kept its share gives exactly the present chances. They are reckoned anew once the misses have cost as much as that.
 */
export function sequentialBootstrap(
  bar: Uint32Array,
  exitBar: Uint32Array,
  random: () => number,
): Float64Array {
  const count = bar.length;
  const first = bar.map((event, label) => firstSpanned(event, exitBar[label]));
  const crowding = new Crowding(exitBar.reduce((latest, exit) => Math.max(latest, exit), 0) + 1);
  const [ofBars, ofLabels] = [new Float64Array(crowding.bars + 1), new Float64Array(count + 1)];
  const draws = new Float64Array(count);
  let drawn = 0;
  while (drawn < count) {
    reckonChances(crowding, first, exitBar, ofBars, ofLabels);
    for (let misses = 0; drawn < count && misses * TRIAL_COST < crowding.bars + count;) {
      const label = pick(ofLabels, 0, count, random());
      const probe = pick(ofBars, first[label], exitBar[label] + 1, random());
      if (random() * (ofBars[probe + 1] - ofBars[probe]) >= crowding.shareOf(probe)) misses++;
      else {
        crowding.add(first[label], exitBar[label]);
        draws[label]++;
        drawn++;
      }
    }
  }
  return draws;
}
