import { countText, measureText, percentText, scoreText } from '#shared/number-text';
import {
  BAND,
  BASELINES,
  COVERAGE,
  type Explanation,
  GAINS,
  IMPORTANCE,
  METRICS,
  VERDICT,
  WINDOW_STEPS,
  bandSentence,
  boundsText,
  curveTitles,
  gateSentence,
  metricText,
  namesIn,
  networkSentences,
  scoredPart,
} from '#shared/results/explanations';
import type { GateReport } from '#shared/results/gates';
import type { LeanPoint } from '#shared/results/leans';
import {
  type FigureTable,
  type FigureType,
  classTable,
  foldTable,
  pathTable,
  tuningTable,
} from '#shared/results/model-tables';
import type { BaselineKind, ModelResult } from '#shared/results/models';
import type { Evaluation, Scores } from '#shared/results/scores';
import type { Figures } from './figures';
import { html, table, type Content, type Markup } from './html';

type Models = Record<string, ModelResult>;

const NUMBER_TEXTS: Record<FigureType, (value: number) => string> = {
  text: String,
  integer: countText,
  number: String,
  score: scoreText,
  measure: measureText,
};

function explained({ title, explanation }: Explanation): Markup {
  return html`<abbr title="${explanation}">${title}</abbr>`;
}

function figureTable({ columns, rows }: FigureTable): Markup {
  const cellText = (cell: string | number | null, at: number): string =>
    typeof cell === 'number' ? NUMBER_TEXTS[columns[at].type](cell) : (cell ?? '–');
  return table(
    columns.map(explained),
    rows.map((row) => row.map(cellText)),
  );
}

function verdictLine(
  name: string,
  part: string,
  { verdict, reason, rows, band }: Scores,
  gates: GateReport[],
): Markup {
  return html`<li class="${verdict === 'edge' && 'edge'}">
    <strong>${name}: ${verdict}</strong> <span class="muted">on ${countText(rows)} ${part} rows</span>
    ${[reason, ...(band ? [bandSentence(band)] : []), ...gates.map(gateSentence)].map((sentence) => html`<p>${sentence}</p>`)}
  </li>`;
}

/** Every model's scores on the validation rows, beside the baseline's. */
function resultsTable(models: Models, baseline: BaselineKind): Markup {
  const [first] = Object.values(models);
  const names = namesIn(first.metrics);
  const cells = (metrics: Scores['metrics']): string[] =>
    names.map((name) => metricText(name, metrics[name]));
  return table(
    ['On the validation rows', ...names.map((name) => explained(METRICS[name])), explained(COVERAGE)],
    [
      ...Object.entries(models).map(([name, model]) => [
        name,
        ...cells(model.metrics),
        percentText(model.coverage),
      ]),
      [explained(BASELINES[baseline]), ...cells(first.baseline), ''],
    ],
  );
}

export function verdictSection(models: Models, baseline: BaselineKind, testLooks: number): Markup {
  const lines = Object.entries(models).map(([name, model]) => [
    verdictLine(name, 'validation', model, model.gates),
    model.test && verdictLine(name, 'test', model.test, model.test.gates),
  ]);
  const looks = testLooks === 1 ? 'once' : `${countText(testLooks)} times`;
  return html`<h2>Verdict</h2>
    <ul class="verdicts">
      ${lines}
    </ul>
    ${testLooks > 0 && html`<p class="muted">A test part of these files has been scored ${looks}. Each look makes it less of a test.</p>`}
    ${resultsTable(models, baseline)}`;
}

function scoresTable({ metrics, intervals, baseline, gains, band }: Scores, heading: string): Markup {
  const scores = namesIn(metrics).map((name) => {
    const text = (value?: number | null): string => metricText(name, value);
    const interval = intervals[name];
    return [
      explained(METRICS[name]),
      text(metrics[name]),
      interval && boundsText(interval, text),
      text(baseline[name]),
    ];
  });
  const gained = Object.values(gains ?? {}).map((gain, at) => [
    explained(GAINS[namesIn(gains)[at]]),
    scoreText(gain.estimate),
    boundsText(gain),
    '',
  ]);
  const covered = band
    ? [[explained(BAND), scoreText(band.coverage), band.interval && boundsText(band.interval), '']]
    : [];
  return table([heading, 'Model', '95% interval', 'Baseline'], [...scores, ...covered, ...gained]);
}

function evaluationParts(evaluation: Evaluation, figures: Figures): Content {
  const { gains, trusted } = evaluation;
  return [
    scoresTable(evaluation, 'All rows'),
    trusted && scoresTable(trusted, `${countText(trusted.rows)} trusted rows: ${trusted.verdict}`),
    html`<div>
      ${evaluation.task === 'classification' && figureTable(classTable(evaluation))}${gains !== null && figures.gains(gains)}
    </div>`,
    figures.errors(evaluation),
  ];
}

function fittingParts(model: ModelResult): Content {
  const { folds, paths } = model;
  const tuning = tuningTable(folds);
  const steps = folds[0].preprocess.map(({ summary }) => html`<li>${summary}</li>`);
  return [
    folds.length > 1 &&
      html`<h3>By fold</h3>
        ${figureTable(foldTable(model))}`,
    paths &&
      html`<h3>By path</h3>
        ${figureTable(pathTable(paths))}`,
    tuning !== null &&
      html`<h3>Tuning</h3>
        ${figureTable(tuning)}`,
    html`<h3>Preprocessing${folds.length > 1 && ', in fold 0'}</h3>
      ${model.window && html`<p>${WINDOW_STEPS}</p>`}
      <ol>
        ${steps}
      </ol>`,
  ];
}

export function modelSections(models: Models, leans: Record<string, LeanPoint[]>, figures: Figures): Content {
  return Object.entries(models).map(
    ([name, model]) =>
      html`<h2>${name} <span class="muted">${model.type}, on ${scoredPart(model)}</span></h2>
        ${networkSentences(model).map((sentence) => html`<p class="muted">${sentence}</p>`)}
        <div class="columns">
          ${evaluationParts(model, figures)}${model.curve.length > 1 && figures.curves(model.curve, curveTitles(model.task, model.type))}
          ${figures.importance(model.importance)}
        </div>
        ${leans[name]?.some(({ lean }) => lean) && figures.leans(leans[name])} ${fittingParts(model)}
        ${
          model.test &&
          html`<h2>${name} <span class="muted">on the test part</span></h2>
            <div class="columns">${evaluationParts(model.test, figures)}</div>`
        }`,
  );
}

export function glossarySection(models: Models, baseline: BaselineKind): Markup {
  const [{ metrics, gains }] = Object.values(models);
  const terms = [
    VERDICT,
    BASELINES[baseline],
    COVERAGE,
    ...namesIn(metrics).map((name) => METRICS[name]),
    ...(Object.values(models).some(({ band }) => band) ? [BAND] : []),
    ...namesIn(gains).map((name) => GAINS[name]),
    ...Object.values(IMPORTANCE),
  ];
  return html`<h2>Terms</h2>
    <dl>
      ${terms.map(
        ({ title, explanation }) =>
          html`<dt>${title}</dt>
            <dd>${explanation}</dd>`,
      )}
    </dl>`;
}
