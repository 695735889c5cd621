/**
 * Each label's mean, over the bars after its event up to its exit's, of 1 / the number of labels that span the bar
 * (López de Prado 2018, section 4.4). Time and memory are linear in the bars and labels.
 */
export function uniqueness(bar: Uint32Array, exitBar: Uint32Array): Float64Array {
  const end = exitBar.reduce((latest, exit) => Math.max(latest, exit), 0) + 1;
  const change = new Int32Array(end + 1);
  for (let label = 0; label < bar.length; label++) {
    change[bar[label] + 1]++;
    change[exitBar[label] + 1]--;
  }
  const sharesUpTo = new Float64Array(end);
  for (let at = 1, concurrent = 0; at < end; at++) {
    concurrent += change[at];
    sharesUpTo[at] = sharesUpTo[at - 1] + (concurrent > 0 ? 1 / concurrent : 0);
  }
  const weights = new Float64Array(bar.length);
  for (let label = 0; label < bar.length; label++) {
    const mean = (sharesUpTo[exitBar[label]] - sharesUpTo[bar[label]]) / (exitBar[label] - bar[label]);
    // The difference of two long sums can round to just over 1.
    weights[label] = Math.min(1, mean);
  }
  return weights;
}
