type Column = Float64Array | Float32Array | Uint32Array | Int32Array | Uint8Array | Int8Array;

/** The given rows of a column, as a new column of the same type. */
export function take<Values extends Column>(values: Values, rows: ArrayLike<number>): Values {
  const taken = new (values.constructor as new (length: number) => Values)(rows.length);
  for (let place = 0; place < rows.length; place++) taken[place] = values[rows[place]];
  return taken;
}

/** The given rows of every column of a table. */
export function takeRows<Table extends Record<keyof Table, Column>>(
  table: Table,
  rows: ArrayLike<number>,
): Table {
  return Object.fromEntries(
    Object.entries<Column>(table).map(([name, values]) => [name, take(values, rows)]),
  ) as Table;
}
