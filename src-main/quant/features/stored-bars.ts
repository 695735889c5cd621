/** Which of one series of bars are kept for some rows. */
export interface StoredBars {
  /** Their numbers, ascending. */
  bars: Uint32Array;
  /** The places before the first bar's. They hold no value, for the rows and shifts that have no bar. */
  padding: number;
  /** For each row, the place of its latest bar. The bars of its shifts are just before it. */
  places: Uint32Array;
}

/** Fills `bars` and `places`, and gives the number of bars. */
function placeRows(latest: Int32Array, shifts: number, bars: Uint32Array, places: Uint32Array): number {
  let count = 0;
  for (let row = 0, next = 0; row < latest.length; row++) {
    const bar = latest[row];
    if (next < bar - shifts) next = bar - shifts;
    while (next <= bar) bars[count++] = next++;
    places[row] = bar < 0 ? shifts : shifts + count;
  }
  return count;
}

/** @param latest Each row's bar, ascending; negative where it has none. */
export function storedBars(latest: Int32Array, shifts: number): StoredBars {
  const padding = shifts + 1;
  let lastBar = -1;
  for (let row = latest.length - 1; row >= 0 && lastBar < 0; row--) lastBar = Math.max(-1, latest[row]);
  const bars = new Uint32Array(Math.min(lastBar + 1, latest.length * padding));
  const places = new Uint32Array(latest.length);
  const count = placeRows(latest, shifts, bars, places);
  return { bars: count < bars.length ? bars.slice(0, count) : bars, padding, places };
}
