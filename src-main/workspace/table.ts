import type { ColumnType } from '#shared/results/workstation';

export type ColumnValues = Float64Array | Float32Array | Uint32Array | Uint8Array | Int8Array;

export interface ColumnHead {
  name: string;
  type: ColumnType;
  description: string;
  /** For text: the words, which the column's values count into from 0. */
  words?: readonly string[];
}

/** Every column is numbers: times in microseconds, booleans as 0 and 1, and NaN where a value is missing. */
export interface Column extends ColumnHead {
  values: ColumnValues;
  /** One of them, where reading `values` would gather them all. */
  valueAt?(row: number): number;
}

/** Columns of one length. */
export type Table = Column[];

export function column(name: string, type: ColumnType, values: ColumnValues, description: string): Column {
  return { name, type, values, description };
}

/** The rows from `from` up to, but without, `to`. No other row is gathered. */
export function valuesBetween(column: Column, from: number, to: number): ColumnValues {
  const { valueAt } = column;
  if (!valueAt) return column.values.subarray(from, to);
  const values = new Float64Array(to - from);
  for (let row = from; row < to; row++) values[row - from] = valueAt(row);
  return values;
}
