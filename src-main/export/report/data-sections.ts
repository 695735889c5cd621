import { countText } from '#shared/number-text';
import type { Report, StageRows } from '#shared/results/report';
import { html, table, type Content, type Markup } from './html';

const STAGE_TITLES: Record<StageRows['stage'], string> = {
  import: 'Import',
  bars: 'Bars',
  events: 'Events',
  labels: 'Labels',
  dataset: 'Data set',
};

export function warningsSection(warnings: string[]): Content {
  return (
    warnings.length > 0 &&
    html`<h2>Warnings</h2>
      <ul class="warnings">
        ${warnings.map((warning) => html`<li>${warning}</li>`)}
      </ul>`
  );
}

export function stagesTable(stages: StageRows[]): Markup {
  return table(
    ['Stage', 'Rows in', 'Rows out'],
    stages.map(({ stage, rowsIn, rowsOut }) => [STAGE_TITLES[stage], countText(rowsIn), countText(rowsOut)]),
  );
}

export function leftOutTable({ data, bars, features, withoutWindow }: Report): Content {
  const causes: [string, number | undefined][] = [
    ['Rows that could not be read', data.rejected],
    ['Off-market prints', data.offMarket],
    ['Rows that another file holds too', data.overlapping],
    ['Ticks before the first bar size was known', bars.ticksBefore],
    ['Ticks in the unfinished last bar', bars.ticksAfter],
    ["Labels within the features' warm-up", features?.dropped.warmUp],
    ["Labels after the end of another instrument's data", features?.dropped.ended],
    ['Labels with a missing feature', features?.dropped.missing],
    ['Rows without a full window of bars, for every model', withoutWindow],
  ];
  const rows = causes.flatMap(([cause, count]) => (count ? [[cause, countText(count)]] : []));
  return rows.length > 0 && table(['Left out', 'Count'], rows);
}

export function filesTable({ data, otherData = {} }: Report): Markup {
  const files = [data, ...Object.values(otherData)].flatMap((report) => report.files);
  return table(
    ['File', 'Rows read', 'Rejected'],
    files.map(({ name, rows, rejected }) => [name, countText(rows), countText(rejected)]),
  );
}
