import {
  type ExploreTable,
  autocorrelationTable,
  dependenceTable,
  lagsTable,
  pairsTable,
  rankingTable,
  summaryTable,
} from '#shared/explore-tables';
import type { ColumnCorrelations, Scatter } from '#shared/results/explore';
import type { Cell } from '../../controls/sorting.svelte';
import { call } from '../../state/engine';
import type { ExploreTab, Exploration } from '../../state/exploration.svelte';
import type { Settled } from '../../state/settled.svelte';
import { analysed } from './analyses.svelte';
import { autocorrelations, laggedCorrelations, ranking, scatter } from './requests';

interface TabTable<Value extends { notes: string[] }> {
  request(): Settled<Value>;
  tableOf(value: Value): ExploreTable;
  whenEmpty?: string;
  /** Whether the plot above is of another analysis, and so does not give this one's notes. */
  showsNotes?: boolean;
  select?(exploration: Exploration, row: Cell[]): void;
}

const tabTable = <Value extends { notes: string[] }>(table: TabTable<Value>): TabTable<{ notes: string[] }> =>
  table;

function scatterPairs({ columns, correlations }: Scatter): ExploreTable {
  const strongest = columns.flatMap(({ name: second }, row) =>
    columns.slice(0, row).flatMap(({ name: first }, at) => {
      const correlation = correlations[row][at];
      return correlation === null ? [] : [{ first, second, correlation }];
    }),
  );
  return pairsTable({ strongest });
}

export const TAB_TABLES: Record<Exclude<ExploreTab, 'sql'>, TabTable<{ notes: string[] }>> = {
  summary: tabTable({
    request: () => analysed((input) => (job) => call('exploreSummary', input, job)),
    tableOf: summaryTable,
    showsNotes: true,
    select: (exploration, [name]) => (exploration.picked = [String(name)]),
  }),
  autocorrelation: tabTable({ request: autocorrelations, tableOf: autocorrelationTable }),
  lags: tabTable({ request: laggedCorrelations, tableOf: lagsTable, whenEmpty: 'Pick a second column.' }),
  scatter: tabTable({ request: scatter, tableOf: scatterPairs, whenEmpty: 'Pick two columns that vary.' }),
  correlations: tabTable({
    request: () => analysed((input) => (job) => call('exploreCorrelations', input, job)),
    tableOf: (correlations: ColumnCorrelations) => pairsTable(correlations),
    whenEmpty: 'There is no pair of columns that vary. Look at the features, or add an instrument.',
    select: (exploration, [first, second]) => exploration.scatter([String(first), String(second)]),
  }),
  dependence: tabTable({
    request: () => analysed((input) => (job) => call('exploreDependence', input, job)),
    tableOf: dependenceTable,
    showsNotes: true,
    whenEmpty: 'No column is constant, or an exact sum of others.',
  }),
  ranking: tabTable({
    request: ranking,
    tableOf: rankingTable,
    whenEmpty: 'Add data or events to rank the features.',
    select: (exploration, [name]) => exploration.scatter([String(name), 'label']),
  }),
};
