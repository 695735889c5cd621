import { logReturns, movesLikePrice } from '#quant/explore/market-series';
import type { FeatureColumn } from '#quant/features/feature-column';
import { rowRange } from '#quant/row-numbers';
import { unlockedRows } from '#quant/validation/folds';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { ExploredColumn, Source } from '#shared/results/explore';
import { closingWarnings } from '../features/closing-warnings';
import { frameInputs, inputsKey } from '../features/frame-inputs';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { fileColumns } from '../stages/bar-columns-stage';
import { barsStage } from '../stages/bars-stage';
import { datasetStage } from '../stages/dataset-stage';

export const LABEL = 'label';

export type Series = ExploredColumn & FeatureColumn;

/** What every analysis starts from. */
export interface ExploredTable {
  time: Float64Array;
  /** NaN where a value is missing. The label is missing on every row that may not be looked at. */
  columns: Series[];
  /** What a row is. */
  note: string;
  labelNote?: string;
  isClass?: boolean;
}

function pricesStage(loaded: LoadedStudy): Stage<ExploredTable> {
  const { target } = loaded.study;
  const own = { instrument: target, timeframe: null };
  const ofFile = loaded.report.kind === 'quotes' ? [] : fileColumns(loaded);
  const alias = ofFile.find(({ needs }) => needs.last?.includes('price'));
  const candidates = ofFile.filter((column) => column !== alias);
  const others = Object.keys(loaded.instruments).filter((name) => name !== target);
  const names = ['close', ...candidates.map(({ name }) => name), ...others.map((name) => `${name}.close`)];
  return loaded.services.cache.stage({
    name: 'explored prices',
    inputs: [inputsKey(loaded, own, names), names, alias?.name],
    neverStore: true,
    async compute(job) {
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const inputs = await frameInputs(loaded, own, names, closeTime, job);
      const places = rowRange(0, closeTime.length);
      const series = (name: string, input: string, group: string, description: string): Series => ({
        name,
        group,
        description,
        values: inputs[input],
        places,
        shift: 0,
      });
      const prices = candidates.filter(({ name }) => movesLikePrice(inputs[name]));
      const taken = [alias, ...prices].map((column) => column?.name);
      const free = (name: string): string => (taken.includes(name) ? `${name}.close` : name);
      const notes = [
        `A row is one of the ${countText(places.length)} bars of ${target}.`,
        others.length > 0 && "Another instrument gives its latest price known at the bar's close.",
        prices.length > 0 &&
          "A file's columns are paired by row, even if their markets close at different hours.",
        ...closingWarnings(loaded),
      ];
      return {
        time: closeTime,
        columns: [
          series(alias?.name ?? free(target), 'close', target, `The close of ${target}.`),
          ...prices.map(({ name, description }) => series(name, name, target, description)),
          ...others.map((name) => series(free(name), `${name}.close`, name, `The latest close of ${name}.`)),
        ],
        note: notes.filter(Boolean).join(' '),
      };
    },
  });
}

function returnsStage(loaded: LoadedStudy): Stage<ExploredTable> {
  const prices = pricesStage(loaded);
  return loaded.services.cache.stage({
    name: 'explored returns',
    inputs: [prices.key],
    neverStore: true,
    async compute(job) {
      const table = await prices.get(job);
      const columns = table.columns.map((column) => ({
        ...column,
        description: `${column.description} Its log return over one bar.`,
        values: logReturns(column.values),
      }));
      return { ...table, columns };
    },
  });
}

function featuresAndLabel(loaded: LoadedStudy): Stage<ExploredTable> {
  const dataset = datasetStage(loaded);
  const { validation } = loaded.study;
  return loaded.services.cache.stage({
    name: 'explored features',
    inputs: [dataset.key, validation, closingWarnings(loaded)],
    neverStore: true,
    async compute(job: Job) {
      const { features, summary, formulas, descriptions, labels, task } = await dataset.get(job);
      const unlocked = unlockedRows(validation, labels);
      const values = new Float64Array(summary.rows).fill(NaN);
      for (const row of unlocked) values[row] = labels.label[row];
      const label = { name: LABEL, group: LABEL, description: 'The label, outside the final test part.' };
      const locked = summary.rows - unlocked.length;
      return {
        time: labels.time,
        columns: [
          ...features.map((feature, at) => ({
            ...feature,
            name: summary.columns[at],
            group: formulas[at],
            description: descriptions[at],
          })),
          { ...label, values, places: rowRange(0, summary.rows), shift: 0 },
        ],
        note: [
          `A row is one of the data set's ${countText(summary.rows)} events.`,
          ...closingWarnings(loaded),
        ].join(' '),
        labelNote:
          locked === 0
            ? 'The study has no final test part, so every label is used.'
            : `Whatever involves the label uses ${countText(unlocked.length)} rows: it leaves out the final test part and the labels that reach into it (${countText(locked)} rows).`,
        isClass: task === 'classification',
      };
    },
  });
}

export function exploredTable(loaded: LoadedStudy, source: Source): Stage<ExploredTable> {
  return { prices: pricesStage, returns: returnsStage, features: featuresAndLabel }[source](loaded);
}
