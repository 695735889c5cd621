import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { ImportReport } from '#shared/results/data';
import { isoTime } from '#shared/time';
import type { FileCopy } from '../copy/file-copy';
import { onlySymbol } from '../copy/write-trades';
import { LAYOUTS } from '../layouts';
import { quoted, quotedList, settingError } from '../setting-error';
import { MOST_LISTED } from '../tables/table';
import { type Piece, countTrades } from './overlaps';
import type { WrittenTicks } from './write-ticks';

export type SeriesFacts = Pick<ImportReport, 'symbol' | 'hasSize'> & Pick<FileCopy, 'layout'>;

/** What the files have in common, if they can be one instrument. */
export function seriesFacts(copies: FileCopy[]): SeriesFacts {
  const filled = copies.filter(({ rows }) => rows > 0);
  if (filled.length === 0) {
    const cause = `No row of ${quotedList(copies.map(({ name }) => name))} has the symbol ${quoted(copies[0].symbol ?? '')}.`;
    throw settingError(cause, 'symbol', 'one that is there, or remove it to see them');
  }
  const [sized, sizeless] = [true, false].map((hasSize) => filled.find((copy) => copy.hasSize === hasSize));
  if (sized && sizeless)
    throw new InputError(
      `${sized.name} has sizes and ${sizeless.name} has none. Leave one of them out.`,
      'files',
    );
  const { layout, hasSize } = filled[0];
  return {
    layout: filled.every((copy) => copy.layout === layout) ? layout : 'table',
    symbol: onlySymbol(
      filled.flatMap(({ symbol }) => symbol ?? []),
      'the files',
    ),
    hasSize,
  };
}

function rowsText(count: number): string {
  return count === 1 ? '1 row' : `${countText(count)} rows`;
}

function warningsOn(report: Omit<ImportReport, 'warnings'>, spikesFound: boolean): string[] {
  const [bad] = report.rejectedRows;
  return [
    bad &&
      `Set aside ${rowsText(report.rejected)} that could not be read. The first is ${bad.file} line ${bad.line}: ${bad.reason}.`,
    report.timeZoneAssumed &&
      'The times carry no zone, and were read as UTC. If they are local, set "timeZone" (--time-zone).',
    !report.hasSize &&
      'No column of sizes was found, so volumes are 0. If there is one, set "columns.size" (--columns size=…).',
    report.reordered > 0 && `Sorted the rows by time, as it went back at ${rowsText(report.reordered)}.`,
    report.overlapping > 0 && `Counted once ${rowsText(report.overlapping)} that more than one file holds.`,
    spikesFound && 'The prices have isolated spikes, so the off-market filter was turned on.',
    report.offMarket > 0 &&
      `Set aside ${rowsText(report.offMarket)} as off-market. To keep all, set "spikes" (--spikes) to off.`,
  ].filter((warning) => typeof warning === 'string');
}

export interface Merge extends SeriesFacts, Omit<WrittenTicks, 'index'> {
  copies: FileCopy[];
  pieces: Piece[];
  spikes: 'on' | 'off';
  /** Whether the prices, and not a setting or the layout, turned the filter on. */
  spikesFound: boolean;
}

export function importReport({ copies, pieces, spikesFound, ...merge }: Merge): ImportReport {
  const total = (count: (copy: FileCopy) => number): number =>
    copies.reduce((sum, copy) => sum + count(copy), 0);
  const rows = total((copy) => copy.rows);
  const overlapping = rows - countTrades(pieces);
  const report = {
    kind: 'trades' as const,
    ...merge,
    rows,
    rejected: total((copy) => copy.rejects.count),
    ticks: rows - overlapping - merge.offMarket,
    overlapping,
    blank: 0,
    outsideHours: 0,
    otherContracts: 0,
    crossed: 0,
    oneSided: 0,
    candles: null,
    carried: [],
    rolls: [],
    reordered: total((copy) => copy.reordered),
    first: isoTime(pieces[0].copy.first),
    last: isoTime(pieces[pieces.length - 1].copy.last),
    timeZone: copies.find(({ timeZone }) => timeZone !== 'UTC')?.timeZone ?? 'UTC',
    timeZoneAssumed: copies.some((copy) => copy.timeZoneAssumed),
    session: LAYOUTS[merge.layout].session ?? null,
    files: copies.map(({ name, hash, rows, rejects }) => ({ name, hash, rows, rejected: rejects.count })),
    rejectedRows: copies.flatMap((copy) => copy.rejects.first).slice(0, MOST_LISTED),
  };
  const onFiles = new Set(copies.flatMap((copy) => copy.warnings));
  return { ...report, warnings: [...onFiles, ...warningsOn(report, spikesFound)] };
}
