import type { LabelSettings } from '#shared/schema/labels';
import type { WeightSettings } from '#shared/schema/weights';

const MOVES = { volatility: 'return, in volatilities,', return: 'return', price: 'change in price' };

export function labelMeaning(settings: LabelSettings): string {
  switch (settings.type) {
    case 'tripleBarrier':
      return settings.side
        ? '1 if the trade made money after costs, else 0.'
        : '1 for up, −1 for down, 0 for neither.';
    case 'forwardReturn':
      return settings.output === 'number'
        ? `The ${MOVES[settings.unit]} over the horizon.`
        : '1 for a rise beyond the threshold, −1 for such a fall, else 0.';
    case 'forwardMean':
      return `The mean of the next ${settings.horizon} values of ${settings.series}.`;
    case 'extrema':
      return `1 at a peak of the ${settings.window} closes on each side, −1 at a trough, else 0.`;
    case 'trendScan':
      return settings.output === 'number'
        ? "The t-value of the best window's slope."
        : '1 if the best window rises, −1 if it falls, 0 if all are flat.';
    case 'formula':
      return `The value of ${settings.formula}.`;
  }
}

/** The exit and the known time of each type. */
export const ENDS: Record<LabelSettings['type'], { exit: string; known: string }> = {
  tripleBarrier: {
    exit: 'The tick that touched a barrier, or the last within the horizon.',
    known: 'its deadline, touched or not',
  },
  forwardReturn: { exit: 'The last tick within the horizon.', known: 'the end of its horizon' },
  forwardMean: {
    exit: 'The close of the last bar in the mean.',
    known: 'the close of the last bar in the mean',
  },
  extrema: { exit: "The close of the window's last bar.", known: "the close of the window's last bar" },
  trendScan: { exit: "The close of the best window's last bar.", known: 'the end of the longest window' },
  formula: {
    exit: 'The close of the last bar that the formula reads.',
    known: 'the close of the last bar that the formula reads',
  },
};

const WEIGHTS: Record<WeightSettings['type'], string> = {
  uniqueness: 'Uniqueness: 1 for a label that overlaps no other',
  returnAttribution: "The label's share of the returns that it spans, with a mean of 1",
  sequentialBootstrap: 'How often the sequential bootstrap drew the label',
  equal: 'The same for each label',
};

export function weightMeaning({ type, decay, classBalance }: WeightSettings): string {
  const steps = [WEIGHTS[type], decay > 0 && 'then decayed by age', classBalance && 'then balanced by class'];
  return `${steps.filter(Boolean).join(', ')}.`;
}
