import type { DuckDBConnection } from '@duckdb/node-api';
import type { RejectedRow } from '#shared/results/data';
import type { ImportSettings } from '#shared/schema/instrument';

export const SAMPLE_ROWS = 200;
export const MOST_COLUMNS = 1000;
/** How many rejected rows and off-market prints a report lists. */
export const MOST_LISTED = 20;

/** The settings that a file's copy depends on. */
export type ReadSettings = Omit<ImportSettings, 'spikes'>;

/** What the reading of one file works with. */
export interface Reading {
  /** The file's name, for messages. */
  name: string;
  settings: ReadSettings;
  connection: DuckDBConnection;
  /** An empty folder, removed afterwards. */
  scratch: string;
  signal: AbortSignal;
  /** Collects sentences on whatever was assumed. */
  warnings: Set<string>;
}

export interface Rejects {
  count: number;
  first: RejectedRow[];
}

/** A file of any format, as rows whose columns SQL knows as `c0`, `c1` and so on. */
export interface Table {
  header: string[] | undefined;
  /** The first rows, as trimmed text. */
  sample: string[][];
  /** DuckDB's type of each column. */
  types: string[];
  /** The mark that a number such as 1,234 must be taken to have, where the format leaves no doubt. */
  decimalMark?: 'point';
  /** The rows read in place, by SQL that fails on any irregularity. Undefined if one is known already. */
  quickRows(): Promise<string | undefined>;
  /** These columns of the well-formed rows, with each row's `line`, and an account of the other rows. */
  numberedRows(columns: number[]): Promise<{ rows: string; rejects: Rejects }>;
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

export function isMostly<Value>(values: Value[], test: (value: Value) => boolean): boolean {
  return values.filter(test).length * 2 >= Math.max(1, values.length);
}
