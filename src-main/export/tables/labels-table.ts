import { FLAGS, type Labels } from '#quant/labels/labels';
import { OUTCOMES, type Task } from '#shared/results/labels';
import type { LabelSettings } from '#shared/schema/labels';
import type { Study } from '#shared/schema/study';
import type { LabelsResult } from '#study/stages/labels-stage';
import { type Column, type Table, column } from '#workspace/table';
import { ENDS, labelMeaning, weightMeaning } from './label-descriptions';

export function eventColumns({ bar, time }: Pick<Labels, 'bar' | 'time'>): Column[] {
  return [
    column('bar', 'integer', bar, "The number of the event's bar."),
    column('time', 'time', time, "The event's time: its bar's close."),
  ];
}

export function labelColumn(
  { label }: Pick<Labels, 'label'>,
  task: Task,
  description = 'The true label.',
): Column {
  return column('label', task === 'regression' ? 'number' : 'integer', label, description);
}

export function weightColumn(weight: Float64Array, { weights }: Study): Column {
  return column('weight', 'number', weight, weightMeaning(weights));
}

export function knownTimeColumn({ knownTime }: Labels, { labels: { type } }: Study): Column {
  return column('known_time', 'time', knownTime, `When the label was final: ${ENDS[type].known}.`);
}

function flagColumn(name: string, { flags }: Labels, flag: number, description: string): Column {
  return column(
    name,
    'boolean',
    flags.map((set) => Number((set & flag) > 0)),
    description,
  );
}

/** The columns that only some labels have. */
function ownColumns({ labels, spread }: LabelsResult, settings: LabelSettings): Column[] {
  if (settings.type === 'trendScan') {
    const window = labels.exitBar.map((exit, row) => exit - labels.bar[row]);
    return [
      column('window', 'integer', window, 'The bars in the best window.'),
      column('t_value', 'number', labels.statistic, "The t-value of that window's slope."),
    ];
  }
  if (settings.type !== 'tripleBarrier') return [];
  const barrier = (name: 'upper' | 'lower'): Column => {
    const prices = labels[name].map((price) => (Number.isFinite(price) ? price : NaN));
    return column(
      `${name}_barrier`,
      'number',
      prices,
      `The ${name} barrier's price. Empty with zero volatility.`,
    );
  };
  return [
    ...(settings.side ? [column('side', 'integer', labels.side, '1 for a long, −1 for a short.')] : []),
    barrier('upper'),
    barrier('lower'),
    ...(spread ? [column('mid_label', 'integer', labels.midLabel, 'The label without the spread.')] : []),
    flagColumn('ambiguous', labels, FLAGS.ambiguous, 'Whether one candle reached both barriers.'),
  ];
}

export function labelsTable(result: LabelsResult, study: Study): Table {
  const { labels, weight, task, spread } = result;
  const settings = study.labels;
  const hasBarriers = settings.type === 'tripleBarrier';
  const isDelayed = 'delay' in settings && settings.delay !== 0;
  const entry = isDelayed ? 'The price after the delay' : "The close of the event's bar";
  const gain = hasBarriers && settings.side ? "The trade's gain over its entry" : 'Exit over entry, less 1';
  const outcome = hasBarriers ? 'Which barrier ended it.' : 'Which way the price went from entry to exit.';
  return [
    ...eventColumns(labels),
    column(
      'entry_price',
      'number',
      labels.entryPrice,
      `${entry}${spread ? ': the ask for a long, the bid for a short' : ''}.`,
    ),
    column('exit_time', 'time', labels.exitTime, ENDS[settings.type].exit),
    column(
      'exit_price',
      'number',
      labels.exitPrice,
      `The price then${spread ? ': the bid for a long, the ask for a short' : ''}.`,
    ),
    knownTimeColumn(labels, study),
    { ...column('outcome', 'text', labels.outcome, outcome), words: OUTCOMES },
    column(
      'return',
      'number',
      labels.netReturn,
      `${gain}${hasBarriers ? ', after costs' : ''}. Empty for an entry at or below 0.`,
    ),
    labelColumn(labels, task, labelMeaning(settings)),
    weightColumn(weight, study),
    ...(isDelayed ? [column('entry_time', 'time', labels.entryTime, 'When the trade was entered.')] : []),
    ...ownColumns(result, settings),
    flagColumn(
      'crosses_gap',
      labels,
      FLAGS.gap,
      'Whether the path meets a night, a weekend or missing data.',
    ),
  ];
}
