import type { Labels } from '#quant/labels/labels';
import { OUTCOMES } from '#shared/results/labels';
import { type Column, type Table, column } from '#workspace/table';

export function eventColumns({ bar, time }: Pick<Labels, 'bar' | 'time'>): Column[] {
  return [
    column('bar', 'integer', bar, "The number of the event's bar."),
    column('time', 'time', time, "The event's time: its bar's close."),
  ];
}

export function labelColumn({ label }: Pick<Labels, 'label'>): Column {
  return column('label', 'integer', label, '1 for up, −1 for down, 0 for neither.');
}

export function weightColumn(weight: Float64Array): Column {
  return column('weight', 'number', weight, 'Uniqueness: 1 for a label that overlaps no other.');
}

export function knownTimeColumn({ knownTime }: Labels): Column {
  return column('known_time', 'time', knownTime, 'When the label was final: its deadline, touched or not.');
}

export function labelsTable(labels: Labels, weight: Float64Array): Table {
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
