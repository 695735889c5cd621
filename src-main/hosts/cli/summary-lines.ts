import { countText } from '#shared/number-text';
import type { DataSummary } from '#shared/results/data';
import { manualText } from '#shared/results/label-facts';
import {
  METRICS,
  bandSentence,
  gateSentence,
  metricText,
  networkSentences,
  scoredPart,
  withoutWindowSentence,
} from '#shared/results/explanations';
import type { GateReport } from '#shared/results/gates';
import type { Report } from '#shared/results/report';
import type { Evaluation, MetricName, Scores } from '#shared/results/scores';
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

const HEADLINE: MetricName[] = ['accuracy', 'auc', 'logLoss', 'mse', 'r2'];

function scoresLine({ metrics, baseline }: Scores): string {
  return HEADLINE.filter((name) => name in metrics)
    .map(
      (name) =>
        `${METRICS[name].title} ${metricText(name, metrics[name])} (baseline ${metricText(name, baseline[name])})`,
    )
    .join(', ');
}

function verdictLines(title: string, evaluation: Evaluation & { gates: GateReport[] }): string[] {
  const { rows, verdict, reason, gates, trusted, band } = evaluation;
  const details = [
    scoresLine(evaluation),
    reason,
    ...(band ? [bandSentence(band)] : []),
    ...gates.map(gateSentence),
  ];
  if (trusted)
    details.push(
      `On the ${countText(trusted.rows)} trusted rows: ${trusted.verdict}; ${scoresLine(trusted)}`,
    );
  return ['', `${title}, ${countText(rows)} rows: ${verdict}`, ...details.map((line) => `  ${line}`)];
}

export function runLines({
  stages,
  labels,
  models = {},
  simulated,
  testLooks,
  withoutWindow,
}: Report): string[] {
  const lines = aligned(
    stages.map(({ stage, rowsIn, rowsOut }) => [stage, `${countText(rowsIn)} → ${countText(rowsOut)}`]),
  );
  if (labels && labels.manual.applied + labels.manual.unmatched > 0)
    lines.push('', `Manual labels: ${manualText(labels.manual)}`);
  if (withoutWindow) lines.push('', withoutWindowSentence(withoutWindow));
  for (const [name, result] of Object.entries(models)) {
    lines.push(...verdictLines(`${name} on ${scoredPart(result)}`, result));
    lines.push(...networkSentences(result).map((sentence) => `  ${sentence}`));
    if (result.test) lines.push(...verdictLines(`${name} on the test part (look ${testLooks})`, result.test));
  }
  return simulated ? [...lines, '', SIMULATED] : lines;
}
