/** A label spans the bars after its event up to its exit's; one that is known at once, its own bar. */
export function firstSpanned(bar: number, exitBar: number): number {
  return Math.min(bar + 1, exitBar);
}

/** How many labels span each bar, up to the last that any does. */
export function concurrency(bar: Uint32Array, exitBar: Uint32Array): Int32Array {
  let end = 0;
  for (let label = 0; label < bar.length; label++) end = Math.max(end, exitBar[label] + 1);
  const counts = new Int32Array(end + 1);
  for (let label = 0; label < bar.length; label++) {
    counts[firstSpanned(bar[label], exitBar[label])]++;
    counts[exitBar[label] + 1]--;
  }
  for (let at = 1; at < end; at++) counts[at] += counts[at - 1];
  return counts.subarray(0, end);
}

/**
 * Each label's mean, over the bars that it spans, of 1 / the number of labels that span the bar
 * (López de Prado 2018, section 4.4). Time and memory are linear in the bars and labels.
 */
export function uniqueness(bar: Uint32Array, exitBar: Uint32Array): Float64Array {
  const counts = concurrency(bar, exitBar);
  const sharesBefore = new Float64Array(counts.length + 1);
  for (let at = 0; at < counts.length; at++) {
    sharesBefore[at + 1] = sharesBefore[at] + (counts[at] > 0 ? 1 / counts[at] : 0);
  }
  const weights = new Float64Array(bar.length);
  for (let label = 0; label < bar.length; label++) {
    const first = firstSpanned(bar[label], exitBar[label]);
    const end = exitBar[label] + 1;
    // The difference of two long sums can round to just over 1.
    weights[label] = Math.min(1, (sharesBefore[end] - sharesBefore[first]) / (end - first));
  }
  return weights;
}
