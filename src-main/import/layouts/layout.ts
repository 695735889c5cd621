import type { ColumnRole, ImportSettings, Session } from '#shared/schema/instrument';

export type LayoutName = NonNullable<ImportSettings['layout']>;
/** Columns in order, each with what its values look like. */
export type Fields = Partial<Record<string, RegExp>>;

/** How a vendor's files are recognised, and what they leave unsaid. */
export interface Layout {
  /** A file with a header is of this layout if it has all of these columns. A bar separates alternatives. */
  headers?: string[];
  /** What the values under some of those must look like. */
  values?: Fields;
  /** A file with no header is of this layout if its rows have one of these forms, which names its columns. */
  forms?: Fields[];
  /** What its name must look like, where the rows alone cannot tell. */
  fileName?: RegExp;
  /** What must separate its fields, likewise. */
  separator?: string;
  /** Other files often have its form too, so the user is told what was taken for granted. */
  isCommonForm?: boolean;
  /** The roles that common spellings would miss. Of several headers, the first that is not all zero is taken. */
  columns?: Partial<Record<ColumnRole, string[]>>;
  /** The spellings of the vendor's own columns that are not worth carrying along. */
  unused?: RegExp;
  /** Times that are numbers are milliseconds since the midnight of a date, YYYYMMDD, in the file's name. */
  dateInName?: boolean;
  dateOrder?: ImportSettings['dateOrder'];
  timeZone?: string;
  /** A sentence on the likely zone, where the vendor has no single one. */
  zoneHint?: string;
  session?: Session;
  candleStamp?: ImportSettings['candleStamp'];
  /** Prices that are written as whole numbers have this many to the unit. */
  priceScale?: number;
  /** The number that stands for no price. */
  absentPrice?: number;
  /** Sizes may end in K, M or B. */
  shortSizes?: boolean;
  /** The column that is 1 where the vendor doubts a print. */
  flag?: string;
  /** The off-market filter. If it is not given, the prices of trades decide. */
  spikes?: 'on' | 'off';
}

export const ANY = /(?:)/;
export const WHOLE = /^\d+$/;
export const DECIMAL = /^-?[\d.,]+(e[-+]?\d+)?$/i;
export const NEW_YORK = 'America/New_York';

export function candleFields(price = DECIMAL, volume = DECIMAL): Fields {
  return { open: price, high: price, low: price, close: price, volume };
}
