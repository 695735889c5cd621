import { type LabelFact, caveatFacts, labelFacts, leftOutFacts } from '#shared/results/label-facts';
import type { LabelsSummary } from '#shared/results/labels';
import type { Figures } from './figures';
import { type Content, html, table } from './html';

function factsTable(title: string, facts: LabelFact[]): Content {
  const rows = facts.map(({ name, text, hint }) => [html`<span title="${hint}">${name}</span>`, text]);
  return rows.length > 0 && table([title, ''], rows);
}

export function labelsSection(labels: LabelsSummary, figures?: Figures): Content {
  const isRegression = labels.task === 'regression';
  return html`<h2>Labels</h2>
    <div class="columns">
      ${factsTable('Labels', [...labelFacts(labels), ...caveatFacts(labels)])}
      ${isRegression ? figures?.distribution(labels.distribution) : figures?.classBalance(labels.classes)}
      ${factsTable('Events left out', leftOutFacts(labels))}
    </div>`;
}
