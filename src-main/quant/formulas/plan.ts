import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { FeatureSettings } from '#shared/schema/features';
import type { BarColumn } from '../bars/bars';
import { compile } from './compile';
import type { Formula } from './formula-error';
import { Graph } from './graph';
import { FORMULA_COLUMNS, type Series } from './operation';
import { parseFormula } from './parse';
import { schedule, type Schedule } from './schedule';

const MOST_COLUMNS = 5000;
const MOST_SERIES = 50_000;
const MOST_WINDOW_BARS = 10_000_000;
const DATASET_COLUMNS = ['bar', 'time', 'label', 'weight', 'known_time'];
const PRICES: string[] = ['open', 'high', 'low', 'close', 'vwap'];

/** Plain data. The schedule's results are the columns. */
export interface FeaturePlan extends Schedule {
  columns: string[];
  /** The formula behind each column. */
  formulas: Formula[];
  /** The number of the first bar on which every column can have a value. */
  warmUp: number;
  /** The prices whose logarithm is taken, each with the first formula that takes it. */
  loggedPrices: { price: BarColumn; formula: Formula }[];
}

interface Column {
  name: string;
  formula: Formula;
  series: Series;
}

function* columnsOf(formula: Formula, periods: number[], graph: Graph): Generator<Column> {
  const syntax = parseFormula(formula);
  for (const value of periods) {
    let suffix = '';
    const period = (): number => {
      suffix = `_${value}`;
      return value;
    };
    const series = compile(syntax, {
      role: 'feature',
      columns: FORMULA_COLUMNS,
      calendar: { timeZone: 'UTC', session: null },
      formula,
      graph,
      period,
    });
    yield { name: formula.name + suffix, formula, series };
    if (suffix === '') return;
  }
}

function checkSize(columns: number, graph: Graph): void {
  const limits: [number, number, string][] = [
    [columns, MOST_COLUMNS, 'columns'],
    [graph.nodes.length, MOST_SERIES, 'distinct operations'],
    [graph.windowBars, MOST_WINDOW_BARS, 'bars in all their windows together'],
  ];
  for (const [count, most, unit] of limits) {
    if (count <= most) continue;
    throw new InputError(
      `The features have more than ${countText(most)} ${unit}. Use fewer formulas or periods.`,
      'features',
    );
  }
}

/** SQL and Parquet readers take names that differ only in letter case for the same. */
function checkNames(columns: Column[]): void {
  const owners = new Map(DATASET_COLUMNS.map((name) => [name, `the data set's own column "${name}"`]));
  for (const { name, formula } of columns) {
    const owner = owners.get(name.toLowerCase());
    if (owner)
      throw new InputError(
        `The column "${name}" has the same name as ${owner}. Rename the formula.`,
        formula.setting,
      );
    owners.set(name.toLowerCase(), `"${name}" of the formula "${formula.name}"`);
  }
}

function loggedPricesFrom(first: Series, { nodes }: Graph): BarColumn[] {
  return nodes.slice(first).flatMap(({ source, inputs }) => {
    if (source.kind !== 'kernel' || source.operation !== 'log') return [];
    const input = nodes[inputs[0]].source;
    return input.kind === 'column' && PRICES.includes(input.column) ? (input.column as BarColumn) : [];
  });
}

export function planFeatures(settings: FeatureSettings): FeaturePlan {
  const graph = new Graph();
  const columns: Column[] = [];
  const loggedPrices: FeaturePlan['loggedPrices'] = [];
  const periods = [...new Set(settings.periods)];
  for (const [name, text] of Object.entries(settings.formulas)) {
    const formula = { name, text, setting: `features.formulas.${name}` };
    const firstNew = graph.nodes.length;
    for (const column of columnsOf(formula, periods, graph)) checkSize(columns.push(column), graph);
    loggedPrices.push(...loggedPricesFrom(firstNew, graph).map((price) => ({ price, formula })));
  }
  checkNames(columns);
  const results = columns.map(({ series }) => series);
  return {
    ...schedule(graph.nodes, results),
    columns: columns.map(({ name }) => name),
    formulas: columns.map(({ formula }) => formula),
    warmUp: Math.max(...results.map((series) => graph.nodes[series].warmUp)),
    loggedPrices,
  };
}
