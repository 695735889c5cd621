import { decimalText } from '#shared/number-text';
import { labelText } from '#shared/plots/label-text';
import type { LabelBox } from '#shared/results/labels';
import { durationText } from '#shared/time';
import { zonedText } from '../../state/zoned-time';

function whatHappened({ outcome, upper, lower, exitPrice }: LabelBox): string {
  const exit = decimalText(exitPrice);
  if (outcome === 'profit')
    return `the price, at ${exit}, reached the profit barrier (${decimalText(upper)}) before the stop (${decimalText(lower)})`;
  if (outcome === 'stop')
    return `the price, at ${exit}, reached the stop (${decimalText(lower)}) before the profit barrier (${decimalText(upper)})`;
  if (upper === null || lower === null) return `time ran out at ${exit}`;
  return `time ran out at ${exit}, with neither barrier (${decimalText(lower)} and ${decimalText(upper)}) touched`;
}

/** Why a label is what it is. */
export function labelSentence(box: LabelBox, zone: string): string {
  const entry = `Entered at ${decimalText(box.entryPrice)} on ${zonedText(box.time, zone)}.`;
  return `${entry} After ${durationText(box.exitTime - box.time)}, ${whatHappened(box)}, so the label is ${labelText(box.label)}.`;
}
