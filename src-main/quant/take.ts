type Column = Float64Array | Float32Array | Uint32Array | Int32Array | Uint8Array | Int8Array;

// A loop that has met many types of array is slow, so the two commonest have one each.
function copyDoubles(to: Float64Array, from: Float64Array, rows: ArrayLike<number>): void {
  for (let place = 0; place < to.length; place++) to[place] = from[rows[place]];
}

function copyCounts(to: Uint32Array, from: Uint32Array, rows: ArrayLike<number>): void {
  for (let place = 0; place < to.length; place++) to[place] = from[rows[place]];
}

/** The given rows of a column, as a new column of the same type. */
export function take<Values extends Column>(values: Values, rows: ArrayLike<number>): Values {
  const taken = new (values.constructor as new (length: number) => Values)(rows.length);
  if (values instanceof Float64Array) copyDoubles(taken as Float64Array, values, rows);
  else if (values instanceof Uint32Array) copyCounts(taken as Uint32Array, values, rows);
  else for (let place = 0; place < rows.length; place++) taken[place] = values[rows[place]];
  return taken;
}

/** As `take`, for distinct ascending rows. Where they skip none, it is a view and not a copy. */
export function select<Values extends Column>(values: Values, rows: ArrayLike<number>): Values {
  const end = rows[rows.length - 1] + 1;
  return end - rows[0] === rows.length ? (values.subarray(rows[0], end) as Values) : take(values, rows);
}

/** The given rows of every column of a table. */
export function takeRows<Table extends Record<keyof Table, Column>>(
  table: Table,
  rows: ArrayLike<number>,
  takeOne = take,
): Table {
  return Object.fromEntries(
    Object.entries<Column>(table).map(([name, values]) => [name, takeOne(values, rows)]),
  ) as Table;
}

/** The given rows of values that lie a row at a time, `width` to a row. */
export function takeWide(values: Float64Array, width: number, rows: ArrayLike<number>): Float64Array {
  const taken = new Float64Array(rows.length * width);
  for (let place = 0; place < rows.length; place++) {
    for (let at = 0; at < width; at++) taken[place * width + at] = values[rows[place] * width + at];
  }
  return taken;
}

/** One or more columns of one type, end to end. */
export function joined<Values extends Column>(parts: Values[]): Values {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const whole = new (parts[0].constructor as new (length: number) => Values)(length);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A view of the first rows of every column of a table. */
export function firstRows<Table extends Record<keyof Table, Column>>(table: Table, count: number): Table {
  return Object.fromEntries(
    Object.entries<Column>(table).map(([name, values]) => [name, values.subarray(0, count)]),
  ) as Table;
}
