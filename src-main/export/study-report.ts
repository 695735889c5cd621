import { version } from '../../package.json';
import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { ManualCounts } from '#shared/results/events';
import type { Report } from '#shared/results/report';
import { closingWarnings } from '#study/features/closing-warnings';
import type { LoadedStudy } from '#study/load-study';
import { barsStage } from '#study/stages/bars-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { summariseBars } from '#study/bars-summary';
import { labelWarnings } from '#study/label-warnings';
import { summariseLabels } from '#study/labels-summary';

function warningsOn({ instruments, study, document, shortData }: LoadedStudy): string[] {
  const warnings = Object.entries(instruments).flatMap(([name, { report }]) =>
    report.warnings.map((warning) => (name === study.target ? warning : `${name}: ${warning}`)),
  );
  if (shortData) {
    const chosen = (['bars', 'events'] as const).filter((stage) => document.study[stage] === undefined);
    warnings.push(
      `With under three days of data, the ${chosen.join(' and ')} took fixed settings for short data.`,
    );
  }
  const unused = Object.keys(study.instruments).filter((name) => !Object.hasOwn(instruments, name));
  if (unused.length > 0)
    warnings.push(
      `Not read, since no formula names them and they are not informative: ${unused.join(', ')}.`,
    );
  return warnings;
}

function manualWarnings({ unmatched, changed, added, excluded }: ManualCounts): string[] {
  return [
    changed + added + excluded > 0 &&
      'Some labels were set, added or excluded by hand, with the later prices in view. Scores on those rows may flatter a model.',
    unmatched > 0 &&
      `Manual edits that match no label: ${countText(unmatched)}. They are kept, and listed under Labels, Edits in the window.`,
  ].filter((warning) => warning !== false);
}

/** The account of a study up to and including a stage. */
export async function studyReport(loaded: LoadedStudy, until: TableName, job: Job): Promise<Report> {
  const { study, simulated, report: data } = loaded;
  const bars = await summariseBars(loaded, barsStage(loaded), job);
  const others = Object.entries(loaded.instruments).filter(([name]) => name !== study.target);
  const report: Report = {
    format: 1,
    version,
    study,
    simulated,
    warnings: [...warningsOn(loaded), ...closingWarnings(loaded)],
    stages: [
      { stage: 'import', rowsIn: data.rows + data.rejected, rowsOut: data.ticks },
      { stage: 'bars', rowsIn: data.ticks, rowsOut: bars.count },
    ],
    data,
    ...(others.length > 0 && {
      otherData: Object.fromEntries(others.map(([name, { report }]) => [name, report])),
    }),
    bars,
  };
  if (until === 'bars') return report;

  const labels = (report.labels = await summariseLabels(loaded, job));
  report.warnings.push(...(await labelWarnings(loaded, job)));
  report.stages.push(
    { stage: 'events', rowsIn: bars.count, rowsOut: labels.events },
    { stage: 'labels', rowsIn: labels.events, rowsOut: labels.count },
  );
  report.warnings.push(...manualWarnings(labels.manual));
  if (until === 'labels') return report;

  report.features = (await datasetStage(loaded).get(job)).summary;
  report.stages.push({ stage: 'dataset', rowsIn: labels.count, rowsOut: report.features.rows });
  return report;
}
