import type { ImportSettings, Session } from '#shared/schema/instrument';

export type LayoutName = NonNullable<ImportSettings['layout']>;

/** How a vendor's files are recognised, and what they leave unsaid. */
export interface Layout {
  /**
   * The columns in order, each with what its values look like. A file is of this layout if its rows
   * match, and its header, if it has one, gives these names. Roles are then found by name.
   */
  fields?: Record<string, RegExp>;
  /** How many of the last fields may be absent. */
  optionalFields?: number;
  /** Times are milliseconds since the midnight of a date, YYYYMMDD, in the file's name. */
  dateInName?: boolean;
  timeZone?: string;
  session?: Session;
  /** Prices are whole numbers, this many to the unit. */
  priceScale?: number;
  /** The field that is 1 where the vendor doubts a print. */
  flag?: string;
  /** The off-market filter. If it is not given, the prices decide. */
  spikes?: 'on' | 'off';
}

const WHOLE = /^\d+$/;
const DECIMAL = /^-?[\d.,]+(e[-+]?\d+)?$/i;
const EPOCH = /^\d{13,16}$/;
const BOOLEAN = /^(true|false)$/i;
const NEW_YORK = 'America/New_York';

export const LAYOUTS: Record<LayoutName, Layout> = {
  table: {},
  binanceAggTrades: {
    fields: {
      agg_trade_id: WHOLE,
      price: DECIMAL,
      quantity: DECIMAL,
      first_trade_id: WHOLE,
      last_trade_id: WHOLE,
      transact_time: EPOCH,
      is_buyer_maker: BOOLEAN,
      is_best_match: BOOLEAN,
    },
    optionalFields: 1,
    spikes: 'off',
  },
  leanTicks: {
    fields: {
      time: /^\d{1,8}(\.\d+)?$/,
      price: WHOLE,
      size: WHOLE,
      exchange: /^[A-Z]{1,2}$/,
      condition: /^\w*$/,
      suspicious: /^[01]$/,
    },
    dateInName: true,
    timeZone: NEW_YORK,
    session: { start: '04:00', end: '20:00', timeZone: NEW_YORK },
    priceScale: 10_000,
    flag: 'suspicious',
    spikes: 'on',
  },
};
