import { ascendingOrder, rowRange } from '#quant/row-numbers';
import type { CheckedInput } from '#shared/contract';
import type { TablePage } from '#shared/results/workstation';
import type { Column, Table } from '#workspace/table';

/** Rows by one column, with ties in their own order and missing values last. A column that is gone sorts nothing. */
export function rowOrder(table: Table, sort: { column: string; descending: boolean }): Uint32Array {
  const values = table.find(({ name }) => name === sort.column)?.values;
  if (values === undefined) return rowRange(0, table[0].values.length);
  const keys = new Float64Array(values).map((value) =>
    Number.isNaN(value) ? Infinity : sort.descending ? -value : value,
  );
  return ascendingOrder(keys);
}

function cellOf(column: Column, row: number): number | string | null {
  const value = column.valueAt?.(row) ?? column.values[row];
  return column.words?.[value] ?? (Number.isNaN(value) ? null : value);
}

export function tablePage(
  table: Table,
  { offset, limit, cellsOf }: Pick<CheckedInput<'tablePage'>, 'offset' | 'limit' | 'cellsOf'>,
  order?: Uint32Array,
): TablePage {
  const total = table[0].values.length;
  const shown = cellsOf?.flatMap((at) => table[at] ?? []) ?? table;
  const rows = [];
  for (let place = offset; place < Math.min(total, offset + limit); place++) {
    const index = order?.[place] ?? place;
    rows.push({ index, cells: shown.map((column) => cellOf(column, index)) });
  }
  return { columns: table.map(({ name, type, description }) => ({ name, type, description })), total, rows };
}
