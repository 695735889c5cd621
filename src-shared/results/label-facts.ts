import { countText, percentText } from '../number-text';
import { durationText } from '../time';
import type { ManualCounts } from './events';
import { BARRIER_OUTCOMES, type LabelsSummary, type LeftOut, type SignalCounts } from './labels';
import { LEFT_OUT_CAUSES } from './left-out';

// The figures on labels, as the window and the report both give them.

export interface LabelFact {
  name: string;
  text: string;
  hint: string;
}

const OUTCOME_FACTS = {
  profit: { name: 'Profit', hint: 'The profit barrier was touched first.' },
  stop: { name: 'Stop', hint: 'The stop was touched first.' },
  timeout: { name: 'Timeout', hint: 'Neither barrier was touched within the horizon.' },
};

const UNUSED_SIGNALS: [keyof SignalCounts, string, string][] = [
  ['beforeData', 'Signals before the data', 'They come before the first bar opened.'],
  ['afterData', 'Signals after the data', 'They come after the last bar closed.'],
  ['late', 'Signals with no bar', 'No bar closed soon enough after them.'],
  ['duplicated', 'Signals repeated', 'A later row has the same time.'],
  ['sharingBar', 'Signals sharing a bar', 'Another signal falls to the same bar.'],
];

function countIfAny(name: string, count: number, hint: string): LabelFact[] {
  return count > 0 ? [{ name, text: countText(count), hint }] : [];
}

function spreadFacts({ spread }: LabelsSummary): LabelFact[] {
  if (!spread) return [];
  const { winners, lost } = spread;
  return [
    {
      name: 'Mid-price winners',
      text: countText(winners),
      hint: 'Events whose label at the mid price is a trade that made money, long or short.',
    },
    {
      name: 'Lost to the spread',
      text: `${countText(lost)} (${percentText(lost / winners)})`,
      hint: 'Mid-price winners that do not keep their label once they buy at the ask and sell at the bid.',
    },
  ];
}

export function labelFacts(summary: LabelsSummary): LabelFact[] {
  const { type, count, outcomes } = summary;
  const ends = type === 'tripleBarrier' ? [...BARRIER_OUTCOMES.slice(1), BARRIER_OUTCOMES[0]] : [];
  return [
    { name: 'Labelled', text: countText(count), hint: 'Events that got a label.' },
    {
      name: 'Effective',
      text: countText(summary.effectiveCount),
      hint: 'The effective sample size: how many labels that do not overlap these are worth.',
    },
    {
      name: 'Median holding',
      text: durationText(summary.medianHolding),
      hint: 'Half the labels exit sooner than this.',
    },
    ...ends.map((outcome) => ({ ...OUTCOME_FACTS[outcome], text: percentText(outcomes[outcome] / count) })),
  ];
}

/** What should make one wary of the labels. */
export function caveatFacts(summary: LabelsSummary): LabelFact[] {
  const { manual } = summary;
  return [
    ...spreadFacts(summary),
    ...countIfAny(
      'Ambiguous',
      summary.ambiguous,
      'One candle reached both barriers, which counts as a stop.',
    ),
    ...countIfAny(
      'Crossing a gap',
      summary.crossingGap,
      'The path meets a night, a weekend or missing data.',
    ),
    ...countIfAny('Set by hand', manual.changed, 'Labels that were set in place of the computed ones.'),
    ...countIfAny('Added by hand', manual.added, 'Events that the rule for events does not give.'),
    ...countIfAny('Unmatched edits', manual.unmatched, 'Manual edits that are kept, but match no label now.'),
  ];
}

export function leftOutFacts({ leftOut, manual, signals }: LabelsSummary): LabelFact[] {
  return [
    ...Object.entries(LEFT_OUT_CAUSES).flatMap(([cause, { title, clause }]) =>
      countIfAny(title, leftOut[cause as keyof LeftOut], `Such an event has no label, as ${clause}.`),
    ),
    ...countIfAny('Excluded by hand', manual.excluded, 'Events that a manual edit leaves out.'),
    ...UNUSED_SIGNALS.flatMap(([cause, name, hint]) => countIfAny(name, signals?.[cause] ?? 0, hint)),
  ];
}

/** 3 applied (2 changed, 1 excluded), 1 unmatched */
export function manualText({ applied, unmatched, ...kinds }: ManualCounts): string {
  const parts = Object.entries(kinds).flatMap(([kind, count]) =>
    count > 0 ? `${countText(count)} ${kind}` : [],
  );
  const detail = parts.length > 0 ? ` (${parts.join(', ')})` : '';
  return `${countText(applied)} applied${detail}, ${countText(unmatched)} unmatched`;
}
