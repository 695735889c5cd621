import { countText, scoreText } from '#shared/number-text';
import {
  BASELINE,
  GAIN_NAMES,
  GAINS,
  METRIC_NAMES,
  METRICS,
  VERDICT,
  type Explanation,
} from '#shared/results/explanations';
import type { Evaluation, ModelResult } from '#shared/results/models';
import type { Figures } from './figures';
import { html, table, type Content, type Markup } from './html';

type Models = Record<string, ModelResult>;

function explained({ title, explanation }: Explanation): Markup {
  return html`<abbr title="${explanation}">${title}</abbr>`;
}

function verdictLine(name: string, part: string, { verdict, reason, rows }: Evaluation): Markup {
  return html`<li class="${verdict === 'edge' && 'edge'}">
    <strong>${name}: ${verdict}</strong> <span class="muted">on ${countText(rows)} ${part} rows</span>
    <p>${reason}</p>
  </li>`;
}

export function verdictSection(models: Models, testLooks: number): Markup {
  const lines = Object.entries(models).map(([name, model]) => [
    verdictLine(name, 'validation', model),
    model.test && verdictLine(name, 'test', model.test),
  ]);
  const looks = testLooks === 1 ? 'once' : `${countText(testLooks)} times`;
  return html`<h2>Verdict</h2>
    <ul class="verdicts">
      ${lines}
    </ul>
    ${testLooks > 0 && html`<p class="muted">A test part of these files has been scored ${looks}. Each look makes it less of a test.</p>`}`;
}

function scoresTable({ metrics, baseline }: Evaluation): Markup {
  return table(
    ['Score', 'Model', explained(BASELINE)],
    METRIC_NAMES.map((name) => [
      explained(METRICS[name]),
      scoreText(metrics[name]),
      scoreText(baseline[name]),
    ]),
  );
}

function gainsTable(gains: NonNullable<Evaluation['gains']>): Markup {
  const rows = GAIN_NAMES.map((name) => {
    const { estimate, low, high } = gains[name];
    return [explained(GAINS[name]), scoreText(estimate), `${scoreText(low)} to ${scoreText(high)}`];
  });
  return table(['Gain', 'Estimate', '95% interval'], rows);
}

function evaluationParts(evaluation: Evaluation, figures: Figures): Content {
  const { gains, confusion, classes } = evaluation;
  return [
    scoresTable(evaluation),
    figures.confusion(confusion, classes),
    gains !== null && [gainsTable(gains), figures.gains(gains)],
  ];
}

export function modelSections(models: Models, figures: Figures): Content {
  return Object.entries(models).map(
    ([name, model]) =>
      html`<h2>${name} <span class="muted">${model.type}, on the validation part</span></h2>
        <div class="columns">
          ${evaluationParts(model, figures)}${model.curve.length > 1 && figures.curves(model.curve)}
        </div>
        ${
          model.test &&
          html`<h2>${name} <span class="muted">on the test part</span></h2>
            <div class="columns">${evaluationParts(model.test, figures)}</div>`
        }`,
  );
}

export function glossarySection(): Markup {
  const terms = [VERDICT, BASELINE, ...Object.values(METRICS), ...Object.values(GAINS)];
  return html`<h2>Terms</h2>
    <dl>
      ${terms.map(
        ({ title, explanation }) =>
          html`<dt>${title}</dt>
            <dd>${explanation}</dd>`,
      )}
    </dl>`;
}
