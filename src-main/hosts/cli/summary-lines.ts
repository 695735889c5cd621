import { countText, scoreText } from '#shared/number-text';
import type { DataSummary } from '#shared/results/data';
import { manualText } from '#shared/results/label-facts';
import type { Evaluation } from '#shared/results/models';
import type { Report } from '#shared/results/report';
import { isoTime } from '#shared/time';

export const SIMULATED = 'The data is simulated.';

function aligned(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `${name.padEnd(width)}  ${text}`);
}

export function importLines({ report, simulated }: DataSummary): string[] {
  const { candles, carried, files } = report;
  const textIfAny = (name: string, text: string | null): [string, string][] => (text ? [[name, text]] : []);
  const countIfAny = (name: string, count: number): [string, string][] =>
    textIfAny(name, count > 0 ? countText(count) : null);
  const lines = aligned([
    [
      'kind',
      `${report.kind}, layout ${report.layout}, from ${files.length === 1 ? '1 file' : `${files.length} files`}`,
    ],
    ...textIfAny('symbol', report.symbol),
    ...textIfAny('candles', candles && `${candles.interval}, stamped at the ${candles.stamp}`),
    ...textIfAny('carried', carried.join(', ')),
    ['first', report.first],
    ['last', report.last],
    ['time zone', `${report.timeZone}${report.timeZoneAssumed ? ' (assumed)' : ''}`],
    ['rows', countText(report.rows)],
    ['  kept', countText(report.ticks)],
    ['  off-market', `${countText(report.offMarket)} (filter ${report.spikes})`],
    ['  overlapping', countText(report.overlapping)],
    ...countIfAny('  blank', report.blank),
    ...countIfAny('  outside hours', report.outsideHours),
    ...countIfAny('  other contracts', report.otherContracts),
    ...countIfAny('crossed', report.crossed),
    ...countIfAny('one-sided', report.oneSided),
    ['reordered', countText(report.reordered)],
    ['rejected', countText(report.rejected)],
  ]);
  const rejects = report.rejectedRows.map(({ file, line, reason }) => `  ${file} line ${line}: ${reason}`);
  const rolls = report.rolls.map(
    ({ time, from, to, fromPrice, toPrice }) =>
      `roll at ${isoTime(time)}: ${from} at ${fromPrice} to ${to} at ${toPrice}`,
  );
  return [...lines, ...rejects, ...rolls, ...(simulated ? [SIMULATED] : [])];
}

function verdictLines(title: string, { metrics, baseline, rows, verdict, reason }: Evaluation): string[] {
  const beside = (score: 'accuracy' | 'auc' | 'logLoss'): string =>
    `${scoreText(metrics[score])} (baseline ${scoreText(baseline[score])})`;
  const scores = `accuracy ${beside('accuracy')}, AUC ${beside('auc')}, log loss ${beside('logLoss')}`;
  return ['', `${title}, ${countText(rows)} rows: ${verdict}`, `  ${scores}`, `  ${reason}`];
}

export function runLines({ stages, labels, models = {}, simulated, testLooks }: Report): string[] {
  const lines = aligned(
    stages.map(({ stage, rowsIn, rowsOut }) => [stage, `${countText(rowsIn)} → ${countText(rowsOut)}`]),
  );
  if (labels && labels.manual.applied + labels.manual.unmatched > 0)
    lines.push('', `Manual labels: ${manualText(labels.manual)}`);
  for (const [name, result] of Object.entries(models)) {
    lines.push(...verdictLines(`${name} on the validation part`, result));
    if (result.test) lines.push(...verdictLines(`${name} on the test part (look ${testLooks})`, result.test));
  }
  return simulated ? [...lines, '', SIMULATED] : lines;
}
