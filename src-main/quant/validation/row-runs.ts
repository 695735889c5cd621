/** Ascending row numbers, cut wherever one is skipped. */
export function runsOf(rows: Uint32Array): Uint32Array[] {
  const runs = [];
  for (let from = 0, place = 1; place <= rows.length; place++) {
    if (rows[place] === rows[place - 1] + 1) continue;
    runs.push(rows.subarray(from, place));
    from = place;
  }
  return runs;
}

/** Ascending row numbers, less some of them. */
export function without(rows: Uint32Array, some: Uint32Array): Uint32Array {
  let next = 0;
  return rows.filter((row) => {
    if (row !== some[next]) return true;
    next++;
    return false;
  });
}
