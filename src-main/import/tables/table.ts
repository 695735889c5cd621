import type { DuckDBConnection } from '@duckdb/node-api';
import type { ImportSettings } from '#shared/schema/instrument';

export const SAMPLE_ROWS = 200;
export const MOST_COLUMNS = 1000;
/** How many rejected rows a report lists. */
export const MOST_LISTED = 20;

/** The settings that a file's copy depends on. */
export interface ReadSettings extends Pick<
  ImportSettings,
  'layout' | 'timeZone' | 'dateOrder' | 'decimalMark' | 'symbol' | 'columns'
> {
  joinsContracts: boolean;
  /** A list of times is a table, for signals. */
  mayBeOneColumn?: boolean;
}

/** What the reading of one file works with. */
export interface Reading {
  /** The file's name, for messages. */
  name: string;
  /** The name of a zip's member; otherwise the file's own. */
  innerName: string;
  settings: ReadSettings;
  connection: DuckDBConnection;
  /** An empty folder, removed afterwards. */
  scratch: string;
  signal: AbortSignal;
  /** Told how far the step in hand has come, from 0 to 1. */
  onProgress(fraction: number): void;
  /** Collects sentences on whatever was assumed. */
  warnings: Set<string>;
}

/** Where a row came from. */
export interface RowOrigin {
  line: number;
  /** Whether the line is a comment, a header or the like. */
  holdsNoData?: boolean;
  /** What is wrong with its shape. */
  fault?: string;
}

export interface TableRows {
  /** SQL for the columns `c0`, `c1` and so on, and for whether a row is `misshapen`. */
  sql: string;
  /** The origins of the rows at these rising positions, counted from 0. */
  trace(positions: number[]): Promise<RowOrigin[]>;
}

/** A file of any format. */
export interface Table {
  header: string[] | undefined;
  /** The first rows, as trimmed text. */
  sample: string[][];
  /** DuckDB's type of each column. */
  types: string[];
  /** Between the fields of delimited text. */
  separator?: string;
  /** The mark that a number such as 1,234 must be taken to have, where the format leaves no doubt. */
  decimalMark?: 'point';
  /** The rows read in place, which is quick but may fail on an irregular file. */
  quickRows?(): Promise<TableRows>;
  rows(): Promise<TableRows>;
}

export interface Column {
  sql: string;
  header: string;
  type: string;
  /** Its first values, less the blank ones. */
  sample: string[];
}

export function columnSql(position: number): string {
  return `c${position}`;
}

export function valuesAt({ sample }: Table, position: number): string[] {
  return sample.map((row) => row[position]).filter(Boolean);
}

export function columnAt(table: Table, headers: string[], at: number): Column {
  return { sql: columnSql(at), header: headers[at], type: table.types[at], sample: valuesAt(table, at) };
}

/** The rows of a format that has no lines, which go by their numbers. */
export function numberedRows(sql: string): TableRows {
  return { sql, trace: async (positions) => positions.map((position) => ({ line: position + 1 })) };
}

export function isMostly<Value>(values: Value[], test: (value: Value) => boolean): boolean {
  return values.filter(test).length * 2 >= Math.max(1, values.length);
}
