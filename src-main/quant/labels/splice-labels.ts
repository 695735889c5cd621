import { firstAtLeast } from '../first-at-least';
import { type Labels, blankLabels } from './labels';

/** A copy of `labels` without the rows of some of its bars, and with the rows of `added`, whose bars are new. */
export function spliceLabels(labels: Labels, removed: number[], added: Labels): Labels {
  const spliced = blankLabels(labels.bar.length - removed.length + added.bar.length);
  const names = Object.keys(labels) as (keyof Labels)[];
  let filled = 0;
  function copy(source: Labels, from: number, to: number): void {
    if (from === to) return;
    for (const name of names) spliced[name].set(source[name].subarray(from, to), filled);
    filled += to - from;
  }
  let [row, addedRow] = [0, 0];
  for (const bar of Uint32Array.from([...removed, ...added.bar]).sort()) {
    const next = firstAtLeast(labels.bar, bar, row);
    copy(labels, row, next);
    const isAdded = added.bar[addedRow] === bar;
    if (isAdded) copy(added, addedRow, ++addedRow);
    row = isAdded ? next : next + 1;
  }
  copy(labels, row, labels.bar.length);
  return spliced;
}
