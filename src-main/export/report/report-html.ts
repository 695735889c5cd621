import { countText } from '#shared/number-text';
import type { LeanPoint } from '#shared/results/leans';
import type { Report } from '#shared/results/report';
import { filesTable, leftOutTable, stagesTable, warningsSection } from './data-sections';
import { html } from './html';
import { labelsSection } from './labels-section';
import { glossarySection, modelSections, verdictSection } from './model-sections';
import { STYLE } from './style';

const minuteText = (iso: string): string => iso.slice(0, 16).replace('T', ' ');

/** The report as one page that runs no script and loads nothing. */
export async function reportHtml(report: Report, leans: Record<string, LeanPoint[]> = {}): Promise<string> {
  const { study, data, labels, models, spans, baseline = 'classShares', testLooks = 0 } = report;
  // The plotting library is slow to load, and a run that ends at the bars has nothing to plot.
  const figures = labels?.count ? (await import('./figures')).figures : undefined;
  const title = `Study of ${study.target}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <h1>${title}</h1>
        <p class="muted">
          ${countText(report.bars.count)} ${study.bars.type} bars from ${data.kind}, ${minuteText(data.first)}
          to ${minuteText(data.last)} UTC · Tickwright ${report.version}
        </p>
        ${report.simulated && html`<p class="simulated"><strong>Simulated data.</strong> These results say nothing about a real market.</p>`}
        ${models && verdictSection(models, baseline, testLooks)} ${warningsSection(report.warnings)}
        ${models && figures && modelSections(models, leans, figures)}
        <h2>Data</h2>
        <div class="columns">${stagesTable(report.stages)} ${leftOutTable(report)} ${filesTable(report)}</div>
        ${labels && labelsSection(labels, figures)} ${spans && figures?.folds(spans)}
        ${models && glossarySection(models, baseline)}
        <h2>Study</h2>
        <pre>${JSON.stringify(study, null, 2)}</pre>
      </body>
    </html>`.markup;
}
