/** Which of one series of bars are kept for some rows. */
export interface StoredBars {
  /** Their numbers, ascending. */
  bars: Uint32Array;
  /** The places before the first bar's. They hold no value, for the rows and shifts that have no bar. */
  padding: number;
  /** For each row, the place of its latest bar. The bars of its shifts are just before it. */
  places: Uint32Array;
}

/** @param latest Each row's bar, ascending; negative where it has none. */
export function storedBars(latest: Int32Array, shifts: number): StoredBars {
  const padding = shifts + 1;
  const lastBar = latest.reduce((last, bar) => Math.max(last, bar), -1);
  const bars = new Uint32Array(Math.min(lastBar + 1, latest.length * padding));
  const places = new Uint32Array(latest.length);
  let count = 0;
  for (let row = 0, next = 0; row < latest.length; row++) {
    for (next = Math.max(next, latest[row] - shifts); next <= latest[row]; next++) bars[count++] = next;
    places[row] = latest[row] < 0 ? shifts : shifts + count;
  }
  return { bars: bars.slice(0, count), padding, places };
}
