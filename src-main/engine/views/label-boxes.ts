import { bisectLeft } from 'd3-array';
import type { Bars } from '#quant/bars/bars';
import { firstAtLeast } from '#quant/first-at-least';
import type { Results } from '#shared/contract';
import { type LabelBox, OUTCOMES } from '#shared/results/labels';
import type { LabelsResult } from '#study/stages/labels-stage';

function finiteOrNull(price: number): number | null {
  return Number.isFinite(price) ? price : null;
}

export function labelBox({ closeTime }: Bars, { labels, weight }: LabelsResult, index: number): LabelBox {
  const exitBar = labels.exitBar[index];
  return {
    index,
    bar: labels.bar[index],
    exitBar,
    deadlineBar: firstAtLeast(closeTime, labels.knownTime[index], exitBar),
    time: labels.time[index],
    exitTime: labels.exitTime[index],
    knownTime: labels.knownTime[index],
    entryPrice: labels.entryPrice[index],
    exitPrice: labels.exitPrice[index],
    upper: finiteOrNull(labels.upper[index]),
    lower: finiteOrNull(labels.lower[index]),
    outcome: OUTCOMES[labels.outcome[index]],
    label: labels.label[index],
    weight: weight[index],
  };
}

export function labelBoxes(
  bars: Bars,
  labelled: LabelsResult,
  fromBar: number,
  toBar: number,
  most: number,
): Results['labelBoxes'] {
  const from = bisectLeft(labelled.labels.bar, fromBar);
  const to = bisectLeft(labelled.labels.bar, toBar, from);
  const stride = Math.ceil((to - from) / most);
  const boxes = [];
  for (let index = from; index < to; index += stride) boxes.push(labelBox(bars, labelled, index));
  return { boxes, total: to - from };
}
