/** The row numbers [from, to). */
export function rowRange(from: number, to: number): Uint32Array {
  const rows = new Uint32Array(to - from);
  for (let place = 0; place < rows.length; place++) rows[place] = from + place;
  return rows;
}

/** All the rows, or `most` of them at even steps. */
export function evenSample(rows: Uint32Array, most: number): Uint32Array {
  const count = Math.min(rows.length, most);
  return new Uint32Array(count).map((_, place) => rows[Math.floor((place * rows.length) / count)]);
}

/** The rows by their keys, least first. Those with equal keys keep their order. */
export function ascendingOrder(keys: ArrayLike<number>): Uint32Array {
  return rowRange(0, keys.length).sort((one, other) => keys[one] - keys[other] || one - other);
}
