import { range } from 'd3-array';
import { MOST_POINTS } from '#quant/explore/scatter';
import { featureValues } from '#quant/features/feature-column';
import { countText } from '#shared/number-text';
import type {
  Autocorrelations,
  LaggedCorrelations,
  ScaledSeries,
  Scaling,
  Scatter,
  Summary,
} from '#shared/results/explore';
import type { LoadedStudy } from '../load-study';
import { autocorrelationTask, lagsTask, lineTask, scatterTask, summaryTask } from '../pool/explore-tasks';
import type { Stage } from '../stage-cache';
import { eachColumn } from './each-column';
import type { Series } from './explored-table';
import {
  type Selection,
  analysisStage,
  namedColumns,
  notesOn,
  onCompleteRows,
  plottedColumns,
  withoutLabel,
} from './selection';

const BAND_NOTE =
  'Independent values stay inside the band 95% of the time. Clusters of volatility and overlapping windows cross it more often.';

const named = <Result>(columns: Series[], results: Result[]): ({ name: string } & Result)[] =>
  results.map((result, at) => ({ name: columns[at].name, ...result }));

export function summaryStage(loaded: LoadedStudy, settings: Selection): Stage<Summary> {
  return analysisStage(loaded, 'summary', settings, async (table, job) => {
    const columns = settings.columns ? namedColumns(table, settings.columns) : table.columns;
    const work = { task: summaryTask, settings: null, doing: 'Summarising columns' };
    const summaries = await eachColumn(loaded, work, columns, job);
    return { columns: named(columns, summaries), notes: notesOn(table, columns) };
  });
}

export function seriesStage(
  loaded: LoadedStudy,
  settings: Selection & { scaling: Scaling },
): Stage<ScaledSeries> {
  const { scaling } = settings;
  return analysisStage(loaded, 'series', settings, async (table, job) => {
    const columns = plottedColumns(table, settings.columns);
    const work = { task: lineTask, settings: scaling, doing: 'Scaling series' };
    const lines = (await eachColumn(loaded, work, columns, job)).map(({ rows, values }) => ({
      time: rows.map((row) => table.time[row]),
      values,
    }));
    const caution = scaling === 'none' ? [] : ['The scaling is for the eye only, and reaches no model.'];
    return { scaling, lines: named(columns, lines), notes: [...notesOn(table, columns), ...caution] };
  });
}

export function autocorrelationStage(
  loaded: LoadedStudy,
  settings: Selection & { lags: number },
): Stage<Autocorrelations> {
  return analysisStage(loaded, 'autocorrelation', settings, async (table, job) => {
    const columns = settings.columns ? namedColumns(table, settings.columns) : withoutLabel(table);
    const work = {
      task: autocorrelationTask,
      settings: range(1, settings.lags + 1),
      doing: 'Autocorrelation',
    };
    const found = await eachColumn(loaded, work, columns, job);
    return { columns: named(columns, found), notes: [...notesOn(table, columns), BAND_NOTE] };
  });
}

export function lagsStage(
  loaded: LoadedStudy,
  settings: Selection & { lags: number; against?: string },
): Stage<LaggedCorrelations> {
  return analysisStage(loaded, 'lags', settings, async (table, job) => {
    const chosen = settings.columns ? namedColumns(table, settings.columns) : withoutLabel(table);
    const [against] = settings.against === undefined ? chosen : namedColumns(table, [settings.against]);
    const columns = chosen.filter((column) => column !== against);
    const lags = range(-settings.lags, settings.lags + 1);
    const work = {
      task: lagsTask,
      settings: { against: featureValues(against), lags },
      doing: 'Lagged correlation',
    };
    return {
      against: against.name,
      lags,
      columns: named(columns, await eachColumn(loaded, work, columns, job)),
      notes: [
        `At lag k, ${against.name} is paired with the other column k rows earlier: above 0 the other leads, and below 0 it follows.`,
        ...notesOn(table, [against, ...columns]),
        BAND_NOTE,
      ],
    };
  });
}

export function scatterStage(loaded: LoadedStudy, settings: Selection): Stage<Scatter> {
  return analysisStage(loaded, 'scatter', settings, async (table, { signal }) => {
    const { columns, rows, notes } = onCompleteRows(table, plottedColumns(table, settings.columns));
    const figures = await loaded.services.pool.run(scatterTask, columns.map(featureValues), { signal });
    if (rows > MOST_POINTS)
      notes.push(
        `${countText(MOST_POINTS)} evenly spread rows are drawn. The histograms and correlations use all.`,
      );
    return { ...figures, columns: named(columns, figures.columns), notes };
  });
}
