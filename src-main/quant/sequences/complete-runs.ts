/** For each bar, how many in a row, up to and with it, have every feature as a float32. */
export function completeRuns(columns: Float64Array[]): Uint32Array {
  const runs = new Uint32Array(columns[0].length).fill(1);
  for (const values of columns) {
    for (let bar = 0; bar < runs.length; bar++) if (!Number.isFinite(Math.fround(values[bar]))) runs[bar] = 0;
  }
  for (let bar = 1; bar < runs.length; bar++) if (runs[bar] > 0) runs[bar] += runs[bar - 1];
  return runs;
}
