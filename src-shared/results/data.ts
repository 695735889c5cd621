import type { Session } from '../schema/instrument';
import type { FullStudy } from '../schema/study';
import type { Micros } from '../time';

export type TickKind = 'trades' | 'quotes' | 'candles';

export interface RejectedRow {
  file: string;
  /** Counted from 1, as an editor shows it; the row's number in a file that has no lines. */
  line: number;
  reason: string;
}

export interface FileReport {
  /** The file's name, without its folder. */
  name: string;
  /** The digest of its content. */
  hash: string;
  rows: number;
  rejected: number;
}

/** The account of an import: `rows` = `ticks` + `offMarket` + `overlapping`. */
export interface ImportReport {
  kind: TickKind;
  layout: string;
  symbol: string | null;
  /** Rows read well. */
  rows: number;
  /** Rows that could not be read. */
  rejected: number;
  /** Rows kept. */
  ticks: number;
  /** Rows set aside as off-market prints. */
  offMarket: number;
  /** Rows that another file holds too, and that count once. */
  overlapping: number;
  /** Rows that were earlier than the row before them, and were sorted. */
  reordered: number;
  /** The times of the first and last row read, in ISO 8601. */
  first: string;
  last: string;
  /** The zone that the file's times were read in, and whether that is a guess. */
  timeZone: string;
  timeZoneAssumed: boolean;
  /** The off-market filter, as given or as chosen. */
  spikes: 'on' | 'off';
  /** The layout's trading hours. */
  session: Session | null;
  /** Without sizes, every tick's size is 0. */
  hasSize: boolean;
  files: FileReport[];
  /** The first few of each. */
  rejectedRows: RejectedRow[];
  offMarketPrints: { time: Micros; price: number }[];
  /** Sentences on whatever was assumed or set aside. */
  warnings: string[];
}

export interface DataSummary {
  /** The settings in force, for forms to show where the file gives none. */
  study: FullStudy;
  report: ImportReport;
  simulated: boolean;
  /** Whether bars and events took the defaults for under three days of data. */
  shortData: boolean;
}
