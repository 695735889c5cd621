import type { DuckDBConnection } from '@duckdb/node-api';
import { completeCandles } from '#quant/ticks/candle-prices';
import { type CandleTiming, lastsDays, timeCandles } from '#quant/ticks/candle-times';
import { type CoarseStretch, advanceCoarseRun, startCoarseRun } from '#quant/ticks/coarse-run';
import { advanceOffMarket, startOffMarket } from '#quant/ticks/off-market';
import { QUOTED_SIZES, advanceQuotes, startQuotes } from '#quant/ticks/quotes';
import { outsideHours } from '#quant/ticks/session-hours';
import { type TickBatch, ticksWhere, withoutTicks } from '#quant/ticks/tick-batch';
import type { ImportReport, TickKind } from '#shared/results/data';
import type { ImportSettings, Session } from '#shared/schema/instrument';
import { type Micros, durationText, isoTime } from '#shared/time';
import { LAYOUTS } from '../layouts/layouts';
import { settingError } from '../setting-error';
import { copyBatches } from './copy-batches';
import type { Piece } from './overlaps';

const MOST_PRINTS_LISTED = 1000;

/** How the rows of copies become ticks. */
export interface Cleaning extends Pick<
  ImportSettings,
  'candleInterval' | 'hours' | 'quotePrice' | 'quoteSize'
> {
  connection: DuckDBConnection;
  kind: TickKind;
  extra: string[];
  spikes: 'on' | 'off';
  session: Session | null;
  timing: CandleTiming | null;
  /** Told of each batch of rows that is read. */
  onRows(rows: number): void;
}

export interface Tally extends Pick<
  ImportReport,
  'blank' | 'outsideHours' | 'offMarket' | 'offMarketPrints' | 'crossed' | 'oneSided'
> {
  /** Candles whose high or low had to be moved out to their open or close. */
  widened: number;
  /** Candles that became known no later than the one before. */
  repeated: number;
}

export function emptyTally(): Tally {
  return {
    blank: 0,
    outsideHours: 0,
    offMarket: 0,
    offMarketPrints: [],
    crossed: 0,
    oneSided: 0,
    widened: 0,
    repeated: 0,
  };
}

/** Taken for short ones, longer candles would be known before they had closed. */
function refuseLongerCandles(stretch: CoarseStretch | undefined, { interval }: CandleTiming): void {
  if (!stretch) return;
  throw settingError(
    `The candles seem to be of ${interval}, but from ${isoTime(stretch.from)} of ${durationText(stretch.grid)}. Take out those of one length.`,
    'candleInterval',
    `${interval} only if all are that short`,
  );
}

/** The ticks of one instrument or contract. Every row that is not among them is counted in the tally. */
export async function* cleanTicks(
  pieces: Piece[],
  cleaning: Cleaning,
  tally = emptyTally(),
): AsyncGenerator<TickBatch> {
  const { connection, kind, extra, spikes, session, timing } = cleaning;
  const mayBeBlank =
    kind !== 'trades' || pieces.some(({ copy }) => LAYOUTS[copy.layout].absentPrice !== undefined);
  const keepsHours = cleaning.hours === 'session' && !(timing && lastsDays(timing.interval));
  const quotes = startQuotes();
  const filter = startOffMarket();
  const coarseRun = startCoarseRun(timing?.interval ?? 'irregular');
  let lastClose: Micros | undefined;

  for await (let batch of copyBatches(
    connection,
    pieces,
    kind === 'quotes' ? [...new Set([...extra, ...QUOTED_SIZES])] : extra,
  )) {
    const setAside = (reason: 'blank' | 'outsideHours' | 'offMarket', ticks: number[]): void => {
      tally[reason] += ticks.length;
      batch = withoutTicks(batch, ticks);
    };
    const { time, price } = batch;
    cleaning.onRows(time.length);
    if (kind === 'quotes') advanceQuotes(quotes, batch, cleaning);
    if (timing) {
      tally.widened += completeCandles(batch);
      if (!cleaning.candleInterval) refuseLongerCandles(advanceCoarseRun(coarseRun, time), timing);
      timeCandles(batch, timing, lastClose);
      if (timing.interval !== 'irregular')
        tally.repeated += ticksWhere(batch, (tick) => time[tick] === (time[tick - 1] ?? lastClose)).length;
      lastClose = time.at(-1);
    }
    if (mayBeBlank)
      setAside(
        'blank',
        ticksWhere(batch, (tick) => Number.isNaN(price[tick])),
      );
    if (keepsHours && session) setAside('outsideHours', outsideHours(session, batch));
    if (spikes === 'on') {
      const prints = advanceOffMarket(filter, batch);
      const listed = prints.slice(0, MOST_PRINTS_LISTED - tally.offMarketPrints.length);
      tally.offMarketPrints.push(...listed.map((tick) => ({ time: time[tick], price: price[tick] })));
      setAside('offMarket', prints);
    }
    yield batch;
  }
  tally.crossed += quotes.crossed;
  tally.oneSided += quotes.oneSided;
}
