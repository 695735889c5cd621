import type { Bars } from '#quant/bars/bars';
import type { Labels } from '#quant/labels/labels';
import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import { OUTCOMES } from '#shared/results/labels';
import type { LoadedStudy } from '#study/load-study';
import { barsStage } from '#study/stages/bars-stage';
import { type Dataset, datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';
import { type Column, type Table, column } from '#workspace/table';

function barsTable(bars: Bars): Table {
  const numbers = new Uint32Array(bars.close.length).map((_, bar) => bar);
  return [
    column('bar', 'integer', numbers, "The bar's number, from 0."),
    column('open_time', 'time', bars.openTime, 'Its first tick, or the start of its interval.'),
    column(
      'close_time',
      'time',
      bars.closeTime,
      'When it became known: its last tick, or the end of its interval.',
    ),
    column('open', 'number', bars.open, 'The first price.'),
    column('high', 'number', bars.high, 'The highest price.'),
    column('low', 'number', bars.low, 'The lowest price.'),
    column('close', 'number', bars.close, 'The last price.'),
    column('volume', 'number', bars.volume, 'The sum of sizes.'),
    column('value', 'number', bars.value, 'The sum of price × size × the contract multiplier.'),
    column('ticks', 'integer', bars.ticks, 'The number of ticks.'),
    column('vwap', 'number', bars.vwap, 'The mean price, weighted by size.'),
  ];
}

export function eventColumns({ bar, time }: Pick<Labels, 'bar' | 'time'>): Column[] {
  return [
    column('bar', 'integer', bar, "The number of the event's bar."),
    column('time', 'time', time, "The event's time: its bar's close."),
  ];
}

export function labelColumn({ label }: Pick<Labels, 'label'>): Column {
  return column('label', 'integer', label, '1 for up, −1 for down, 0 for neither.');
}

function weightColumn(weight: Float64Array): Column {
  return column('weight', 'number', weight, 'Uniqueness: 1 for a label that overlaps no other.');
}

function knownTimeColumn({ knownTime }: Labels): Column {
  return column('known_time', 'time', knownTime, 'When the label was final: its deadline, touched or not.');
}

function labelsTable(labels: Labels, weight: Float64Array): Table {
  const { entryPrice, exitPrice } = labels;
  const returns = exitPrice.map((exit, row) => (entryPrice[row] > 0 ? exit / entryPrice[row] - 1 : NaN));
  return [
    ...eventColumns(labels),
    column('entry_price', 'number', entryPrice, "The close of the event's bar."),
    column(
      'exit_time',
      'time',
      labels.exitTime,
      'The tick that touched a barrier, or the last within the horizon.',
    ),
    column('exit_price', 'number', exitPrice, "That tick's price."),
    knownTimeColumn(labels),
    { ...column('outcome', 'text', labels.outcome, 'Which barrier ended it.'), words: OUTCOMES },
    column('return', 'number', returns, 'Exit over entry, less 1. Empty for an entry at or below 0.'),
    labelColumn(labels),
    weightColumn(weight),
  ];
}

function datasetTable({ summary, features, labels, weight }: Dataset): Table {
  return [
    ...eventColumns(labels),
    ...features.map((values, at) =>
      column(summary.columns[at], 'number', values, 'A feature, as known at the event.'),
    ),
    labelColumn(labels),
    weightColumn(weight),
    knownTimeColumn(labels),
  ];
}

/** A stage's result as users see it, in the window and in files, with a key that changes whenever it does. */
export function stageTable(
  loaded: LoadedStudy,
  name: TableName,
): { key: string; get(job: Job): Promise<Table> } {
  switch (name) {
    case 'bars': {
      const { key, get } = barsStage(loaded);
      return { key, get: (job) => get(job).then(({ bars }) => barsTable(bars)) };
    }
    case 'labels': {
      const { key, get } = labelsStage(loaded);
      return { key, get: (job) => get(job).then(({ labels, weight }) => labelsTable(labels, weight)) };
    }
    case 'dataset': {
      const { key, get } = datasetStage(loaded);
      return { key, get: (job) => get(job).then(datasetTable) };
    }
  }
}
