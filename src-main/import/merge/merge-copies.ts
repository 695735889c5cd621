import type { DuckDBConnection } from '@duckdb/node-api';
import { group } from 'd3-array';
import { EVIDENCE_TICKS, hasIsolatedSpikes } from '#quant/ticks/off-market-evidence';
import { QUOTED_SIZES } from '#quant/ticks/quotes';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { ImportReport, TickKind } from '#shared/results/data';
import type { ImportSettings, Session } from '#shared/schema/instrument';
import { type TickIndex, writeTickFile } from '#workspace/tick-file';
import type { FileCopy } from '../copy/file-copy';
import { LAYOUTS } from '../layouts/layouts';
import { settingError } from '../setting-error';
import { candleTiming } from './candle-timing';
import { type Cleaning, type Tally, cleanTicks, emptyTally } from './clean-ticks';
import { type ContractPieces, continuousTicks, findRolls } from './continuous-ticks';
import { carriedKey, copyBatches } from './copy-batches';
import { importReport } from './import-report';
import { type Piece, countRows, joinRuns, runsOf } from './overlaps';
import { seriesFacts } from './series-facts';

const EXTRA: Record<TickKind, string[]> = {
  trades: [],
  quotes: ['bid', 'ask'],
  candles: ['open', 'high', 'low', 'openTime'],
};

export type MergeSettings = ImportSettings & { session?: Session };

export interface MergedTicks {
  report: ImportReport;
  index: TickIndex;
}

/** Leaves out a session that cannot change the ticks, so that changing it does not make them again. */
export function settingsInUse(settings: MergeSettings, copies: FileCopy[]): MergeSettings {
  const { hours, roll, rollDates } = settings;
  const needsSession = hours === 'session' || roll || rollDates || copies[0].kind === 'candles';
  return needsSession ? settings : { ...settings, session: undefined };
}

/** Whether the first prices call for the off-market filter. */
async function showsSpikes(connection: DuckDBConnection, pieces: Piece[]): Promise<boolean> {
  const prices = new Float64Array(Math.min(EVIDENCE_TICKS, countRows(pieces)));
  let filled = 0;
  for await (const { price } of copyBatches(connection, pieces, [])) {
    prices.set(price.subarray(0, prices.length - filled), filled);
    filled += price.length;
    if (filled >= prices.length) break;
  }
  return hasIsolatedSpikes(prices);
}

/** The pieces of each contract, the earliest first. Unless contracts are joined, all rows are of one. */
async function piecesByContract(
  connection: DuckDBConnection,
  copies: FileCopy[],
  joinsContracts: boolean,
): Promise<ContractPieces> {
  const runs = copies.flatMap(runsOf).sort((one, other) => one.first - other.first);
  const pieces: ContractPieces = new Map();
  for (const [name, own] of group(runs, ({ symbol, copy }) =>
    joinsContracts ? (symbol ?? copy.contract).toUpperCase() : '',
  ))
    pieces.set(name, await joinRuns(connection, own));
  return pieces;
}

function noTicksLeft({ offMarket, outsideHours }: Tally): InputError {
  if (offMarket > 0) return settingError('The vendor flags every trade as suspicious.', 'spikes', 'off');
  if (outsideHours > 0)
    return settingError(
      "Every row is outside the session's hours.",
      'hours',
      'all, or check the session and the time zone',
    );
  return new InputError('No row has a price. Export the files again.', 'files');
}

/** Writes the copies of an instrument's files as one tick file at `path`, and accounts for every row. */
export async function mergeCopies(
  connection: DuckDBConnection,
  { copies, settings, path }: { copies: FileCopy[]; settings: MergeSettings; path: string },
  job: Job,
): Promise<MergedTicks> {
  const facts = seriesFacts(copies, settings);
  const { kind } = facts;
  const layout = LAYOUTS[facts.layout];
  const session = settings.session ?? layout.session ?? null;
  if (settings.hours === 'session' && !session)
    throw settingError('There is no session to keep the hours of.', 'session', 'its start, end and timeZone');
  const joinsContracts = !!(settings.roll ?? settings.rollDates);
  const contracts = await piecesByContract(connection, copies, joinsContracts);
  const all = [...contracts.values()];
  // The busiest contract shows best what the rows are like.
  const main = all.reduce((most, pieces) => (countRows(pieces) > countRows(most) ? pieces : most));

  const warnings: string[] = [];
  const timing =
    kind === 'candles' ? await candleTiming(connection, main, { ...settings, session }, warnings) : null;
  const given =
    settings.spikes ?? layout.spikes ?? (kind === 'trades' && !joinsContracts ? undefined : 'off');
  const spikes = given ?? ((await showsSpikes(connection, main)) ? 'on' : 'off');
  if (!given && spikes === 'on')
    warnings.push('The prices have isolated spikes, so the off-market filter was turned on.');

  const distinct = countRows(all.flat());
  let done = 0;
  const onRows = (rows: number): void => {
    job.signal.throwIfAborted();
    job.report({
      stage: 'data',
      doing: 'Summarising ticks',
      fraction: Math.min(1, done / distinct / (joinsContracts ? 2 : 1)),
    });
    done += rows;
  };
  const quotedSizes = QUOTED_SIZES.filter((name) => copies.every(({ values }) => values.includes(name)));
  const extra = [...EXTRA[kind], ...quotedSizes, ...facts.carried.map(carriedKey)];
  const cleaning: Cleaning = { ...settings, connection, kind, extra, spikes, session, timing, onRows };
  const tally = emptyTally();
  const plan = joinsContracts ? await findRolls(contracts, settings, cleaning, tally) : undefined;
  if (joinsContracts && !plan) throw noTicksLeft(tally);
  const index = plan
    ? await writeTickFile(path, continuousTicks(contracts, plan, settings, cleaning), [
        ...extra,
        'tradedPrice',
      ])
    : await writeTickFile(path, cleanTicks(main, cleaning, tally), extra);
  if (index.segments.length === 0) throw noTicksLeft(tally);
  const rolls = plan?.rolls ?? [];
  return {
    index,
    report: importReport({ ...facts, copies, distinct, index, tally, spikes, timing, rolls, warnings }),
  };
}
