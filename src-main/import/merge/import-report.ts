import { max, min, sum } from 'd3-array';
import type { CandleTiming } from '#quant/ticks/candle-times';
import { countText } from '#shared/number-text';
import type { ImportReport } from '#shared/results/data';
import { isoTime } from '#shared/time';
import type { TickIndex } from '#workspace/tick-file';
import type { FileCopy } from '../copy/file-copy';
import { LAYOUTS } from '../layouts/layouts';
import { MOST_LISTED } from '../tables/table';
import type { Tally } from './clean-ticks';
import type { SeriesFacts } from './series-facts';

export interface Merge extends SeriesFacts, Pick<ImportReport, 'spikes' | 'rolls' | 'warnings'> {
  copies: FileCopy[];
  /** The rows, counting once those that several files hold. */
  distinct: number;
  index: TickIndex;
  tally: Tally;
  timing: CandleTiming | null;
}

function rowsText(count: number): string {
  return count === 1 ? '1 row' : `${countText(count)} rows`;
}

function warningsOn(report: Omit<ImportReport, 'warnings'>, { tally, layout }: Merge): string[] {
  const [bad] = report.rejectedRows;
  const { zoneHint } = LAYOUTS[layout];
  return [
    bad &&
      `Set aside ${rowsText(report.rejected)} that could not be read. The first is ${bad.file} line ${bad.line}: ${bad.reason}.`,
    report.timeZoneAssumed &&
      `The times carry no zone, and were read as UTC. ${zoneHint ? `${zoneHint} ` : ''}If they are local, set "timeZone" (--time-zone).`,
    !report.hasSize &&
      report.kind === 'trades' &&
      'No sizes were found, so volumes are 0. If there is a column of them, set "columns.size" (--columns size=…).',
    report.reordered > 0 && `Sorted the rows by time, as it went back at ${rowsText(report.reordered)}.`,
    report.overlapping > 0 && `Counted once ${rowsText(report.overlapping)} that more than one file holds.`,
    report.offMarket > 0 &&
      `Set aside ${rowsText(report.offMarket)} as off-market. To keep all, set "spikes" (--spikes) to off.`,
    report.blank > 0 && `Skipped ${rowsText(report.blank)} with no price.`,
    report.crossed > 0 && `Kept ${rowsText(report.crossed)} with the bid above the ask.`,
    report.oneSided > 0 &&
      `Carried the other side on at ${rowsText(report.oneSided)} with only a bid or an ask.`,
    tally.widened > 0 && `Widened the high or low to reach the open and close at ${rowsText(tally.widened)}.`,
    tally.repeated > 0 && `Kept ${rowsText(tally.repeated)} with the same time as the candle before.`,
  ].filter((warning) => typeof warning === 'string');
}

export function importReport(merge: Merge): ImportReport {
  const { copies, distinct, index, tally, timing, warnings, ...facts } = merge;
  const { widened, repeated, ...counts } = tally;
  const rowsIn = (copy: FileCopy): number => sum(copy.runs, (run) => run.rows);
  const runs = copies.flatMap((copy) => copy.runs);
  const rows = sum(copies, rowsIn);
  const ticks = sum(index.segments, ({ length }) => length);
  const report = {
    ...facts,
    rows,
    rejected: sum(copies, (copy) => copy.rejects.count),
    ticks,
    ...counts,
    overlapping: rows - distinct,
    otherContracts: distinct - ticks - tally.blank - tally.outsideHours - tally.offMarket,
    reordered: sum(copies, (copy) => copy.reordered),
    first: isoTime(min(runs, (run) => run.first) ?? 0),
    last: isoTime(max(runs, (run) => run.last) ?? 0),
    timeZone: copies.find(({ timeZone }) => timeZone !== 'UTC')?.timeZone ?? 'UTC',
    timeZoneAssumed: copies.some((copy) => copy.timeZoneAssumed),
    session: LAYOUTS[facts.layout].session ?? null,
    hasSize: index.segments.some(({ volume }) => volume > 0),
    candles: timing && { interval: timing.interval, stamp: timing.stamp },
    files: copies.map((copy) => ({
      name: copy.name,
      hash: copy.hash,
      rows: rowsIn(copy),
      rejected: copy.rejects.count,
    })),
    rejectedRows: copies.flatMap((copy) => copy.rejects.first).slice(0, MOST_LISTED),
  };
  const onFiles = new Set(copies.flatMap((copy) => copy.warnings));
  return { ...report, warnings: [...onFiles, ...warnings, ...warningsOn(report, merge)] };
}
