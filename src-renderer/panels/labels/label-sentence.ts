import { countText, decimalText, percentText } from '#shared/number-text';
import { labelText } from '#shared/plots/label-text';
import { type EventDetail, MISMATCHES, isChanged } from '#shared/results/events';
import type { LabelBox } from '#shared/results/labels';
import { LEFT_OUT_CAUSES } from '#shared/results/left-out';
import type { ForwardReturnSettings, LabelSettings, TripleBarrierSettings } from '#shared/schema/labels';
import { durationText } from '#shared/time';

const barsText = (count: number): string => (count === 1 ? '1 bar' : `${countText(count)} bars`);
const heldText = ({ entryTime, exitTime }: LabelBox): string => durationText(exitTime - entryTime);

function delayText({ time, entryTime }: LabelBox): string {
  return entryTime > time ? `, ${durationText(entryTime - time)} after the event` : '';
}

/** On quotes a long enters at the ask and leaves at the bid, and a short the reverse. */
function dealtAt({ midLabel, side, outcome, computedLabel }: LabelBox): { entry: string; exit: string } {
  if (midLabel === null) return { entry: '', exit: 'price' };
  const isShort = side === 0 ? outcome === 'stop' || computedLabel < 0 : side < 0;
  return isShort ? { entry: 'the bid, ', exit: 'ask' } : { entry: 'the ask, ', exit: 'bid' };
}

function touchText(box: LabelBox): string {
  const { outcome, upper, lower, side, exitPrice, isAmbiguous } = box;
  const [profit, stop] = (side < 0 ? [lower, upper] : [upper, lower]).map(decimalText);
  const exit = decimalText(exitPrice);
  if (isAmbiguous)
    return `one candle reached both the stop (${stop}) and the profit barrier (${profit}), which counts as a stop`;
  if (outcome === 'profit')
    return `the ${dealtAt(box).exit}, at ${exit}, reached the profit barrier (${profit}) before the stop (${stop})`;
  if (outcome === 'stop')
    return `the ${dealtAt(box).exit}, at ${exit}, reached the stop (${stop}) before the profit barrier (${profit})`;
  if (upper === null || lower === null) return `time ran out at ${exit}`;
  return `time ran out at ${exit}, with neither barrier (${decimalText(lower)} and ${decimalText(upper)}) touched`;
}

function barrierText(box: LabelBox, { cost }: TripleBarrierSettings): string {
  const { side, netReturn, computedLabel, outcome } = box;
  const opening = side === 0 ? 'Entered' : side > 0 ? 'Went long' : 'Went short';
  const story = `${opening} at ${dealtAt(box).entry}${decimalText(box.entryPrice)}${delayText(box)}. After ${heldText(box)}, ${touchText(box)}`;
  if (side !== 0) {
    const amount = netReturn === null ? 'money' : percentText(Math.abs(netReturn));
    const result = computedLabel === 1 ? `made ${amount}` : netReturn === 0 ? 'broke even' : `lost ${amount}`;
    return `${story}. The trade ${result}${cost > 0 ? ' after costs' : ''}`;
  }
  if (outcome !== 'timeout')
    return computedLabel === 0 ? `${story}. That would not have paid after the spread and costs` : story;
  return computedLabel === 0
    ? story
    : `${story}. A ${computedLabel > 0 ? 'long' : 'short'} would have made money`;
}

function returnText(box: LabelBox, { unit, output, threshold }: ForwardReturnSettings): string {
  const inUnit = (size: number): string =>
    unit === 'return'
      ? percentText(size)
      : `${decimalText(Number(size.toPrecision(4)))}${unit === 'volatility' ? 'σ' : ''}`;
  const move = box.statistic ?? 0;
  const change = move === 0 ? 'no move' : `a ${move > 0 ? 'rise' : 'fall'} of ${inUnit(Math.abs(move))}`;
  const against =
    output === 'direction' && threshold > 0
      ? `, ${box.computedLabel === 0 ? 'within' : 'beyond'} the threshold of ${inUnit(threshold)}`
      : '';
  return `From ${decimalText(box.entryPrice)}${delayText(box)}, the price went to ${decimalText(box.exitPrice)} in ${heldText(box)}: ${change}${against}`;
}

function causeText(box: LabelBox, settings: LabelSettings): string {
  const reach = barsText(box.exitBar - box.bar);
  switch (settings.type) {
    case 'tripleBarrier':
      return barrierText(box, settings);
    case 'forwardReturn':
      return returnText(box, settings);
    case 'forwardMean':
      return `Over the next ${barsText(settings.horizon)}, the mean of ${settings.series} is ${decimalText(box.statistic)}`;
    case 'extrema': {
      const place = ['below every close', 'neither above nor below all the closes', 'above every close'];
      return `The close, ${decimalText(box.entryPrice)}, is ${place[box.computedLabel + 1]} within ${barsText(settings.window)} on each side`;
    }
    case 'trendScan': {
      const t = box.statistic === null ? 'without bound' : labelText(Number(box.statistic.toPrecision(3)));
      return `Of the lines through the next ${settings.minWindow} to ${settings.maxWindow} bars, that through ${reach} is the clearest, with a t-value of ${t}`;
    }
    case 'formula':
      return `The formula ${settings.formula} reads ${reach} ahead, and gives ${decimalText(box.statistic)}`;
  }
}

function labelSentences(box: LabelBox, { settings, origin, edit }: EventDetail): string[] {
  const isSet = edit && isChanged(edit);
  const verb =
    origin === 'none' || edit?.exclude ? 'label would be' : isSet ? 'computed label is' : 'label is';
  const sentences = [`${causeText(box, settings)}, so the ${verb} ${labelText(box.computedLabel)}.`];
  if (box.midLabel !== null && box.midLabel !== box.computedLabel)
    sentences.push(`At the mid price, without the spread, it would be ${labelText(box.midLabel)}.`);
  if (box.crossesGap) sentences.push('Its path crosses a gap in the data.');
  if (edit?.exclude) sentences.push('You excluded it.');
  else if (isSet) sentences.push(`You set it to ${labelText(box.label)}.`);
  return sentences;
}

/** Why an event has the label that it has, or none. */
export function eventSentences(event: EventDetail): string {
  const { origin, box, leftOut, edit } = event;
  return [
    origin === 'none' && 'This bar is not an event.',
    origin === 'added' && 'You added this event.',
    ...(box ? labelSentences(box, event) : []),
    leftOut &&
      `It ${origin === 'none' ? 'would have' : 'has'} no label, as ${LEFT_OUT_CAUSES[leftOut].clause}.`,
    edit?.mismatch && `Your edit is kept, but not applied: ${MISMATCHES[edit.mismatch].toLowerCase()}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
