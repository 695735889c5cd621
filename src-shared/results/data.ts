import type { ColumnRole, Session } from '../schema/instrument';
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

/** A change from one futures contract to the next. */
export interface Roll {
  /** The new contract is held from this instant. */
  time: Micros;
  from: string;
  to: string;
  /** The two contracts' last traded prices before the roll. */
  fromPrice: number;
  toPrice: number;
}

/**
 * The account of an import: `rows` = `ticks` + `offMarket` + `overlapping` + `blank` + `outsideHours` +
 * `otherContracts`.
 */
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
  /** Candles with no prices, and quotes from before both sides were known. */
  blank: number;
  /** Rows outside the session, where only its hours are kept. */
  outsideHours: number;
  /** Rows of futures contracts while another was held. */
  otherContracts: number;
  /** Quotes whose bid is above their ask. They are kept. */
  crossed: number;
  /** Quotes that gave one side only. The other was carried on. */
  oneSided: number;
  /** Rows that were earlier than the row before them, and were sorted. */
  reordered: number;
  /** The first and last time that the files give, in ISO 8601. */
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
  /** For candles, as given or as found. */
  candles: { interval: string; stamp: 'open' | 'close' } | null;
  /** The headers of the other numeric columns. Ticks hold each in `extra`, as `file.` and its header. */
  carried: string[];
  rolls: Roll[];
  files: FileReport[];
  /** The first 20 rejected rows, and the first 1,000 prints. */
  rejectedRows: RejectedRow[];
  offMarketPrints: { time: Micros; price: number }[];
  /** Sentences on whatever was assumed or set aside. */
  warnings: string[];
}

/** The start of an instrument's first file, and how it would be read. */
export interface FilePreview {
  file: string;
  /** The names that `columns` takes: the headers, or without any the layout's names or the numbers from 1. */
  columns: string[];
  rows: string[][];
  layout: string;
  /** Null while the roles do not make trades, quotes or candles. */
  kind: TickKind | null;
  /** The column of each role, as far as they were found. */
  roles: Partial<Record<ColumnRole, string>>;
  /** Why the file cannot be read by these columns. `setting` is a path within the instrument. */
  problem: { message: string; setting?: string } | null;
}

export interface DataSummary {
  /** The settings in force, for forms to show where the file gives none. */
  study: FullStudy;
  report: ImportReport;
  simulated: boolean;
  /** Whether bars and events took the defaults for under three days of data. */
  shortData: boolean;
}
