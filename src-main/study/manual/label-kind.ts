import { range } from 'd3-array';
import { type LabelKind, meaningOf } from '#shared/results/events';
import type { Task } from '#shared/results/labels';
import type { LabelSettings } from '#shared/schema/labels';
import type { Decisions } from '#shared/schema/manual-labels';

const DIRECTION = { meaning: 'direction', choices: [-1, 0, 1] };

/** A formula's classes run from the least to the greatest that it gives, and always take in 0 and 1. */
function formulaClasses(parts: Float64Array[]): number[] {
  let [least, greatest] = [0, 1];
  for (const labels of parts) {
    for (const label of labels) [least, greatest] = [Math.min(least, label), Math.max(greatest, label)];
  }
  return range(least, greatest + 1);
}

const unspaced = (formula: string): string => formula.replace(/\s+/g, '');

/** A formula's lengths and thresholds are settings, as barriers are. 0 and 1 stay, since they may name its classes. */
function formOf(formula: string): string {
  return unspaced(formula.replace(/\b\d[\d.]*/g, (digits) => (/^[01]$/.test(digits) ? digits : 'n')));
}

/** Labels of one meaning can stand in for each other, whatever the settings that computed them. */
export function labelKind(settings: LabelSettings, task: Task, labels: Float64Array[]): LabelKind {
  const number = (meaning: string): LabelKind => ({ meaning, choices: null });
  switch (settings.type) {
    case 'tripleBarrier':
      return settings.side === undefined ? DIRECTION : { meaning: 'made money', choices: [0, 1] };
    case 'forwardReturn':
      return task === 'classification' ? DIRECTION : number(`move in ${settings.unit}`);
    case 'forwardMean':
      return number(`mean of ${unspaced(settings.series)}`);
    case 'extrema':
      return { ...DIRECTION, meaning: 'extremum' };
    case 'trendScan':
      return task === 'classification' ? DIRECTION : number('t-value');
    case 'formula':
      return task === 'classification'
        ? { meaning: `class of ${formOf(settings.formula)}`, choices: formulaClasses(labels) }
        : number(`value of ${unspaced(settings.formula)}`);
  }
}

/** An edit's label, if it has one that is of this kind. One that names no meaning is taken at its word. */
export function fittingLabel(
  { label, meaning }: Decisions,
  kind: LabelKind,
  side: number,
): number | undefined {
  if (label === undefined || (meaning !== undefined && meaning !== meaningOf(kind, side))) return undefined;
  // Adding 0 turns −0 into 0, so that they are one class.
  return (kind.choices?.includes(label) ?? true) ? label + 0 : undefined;
}
