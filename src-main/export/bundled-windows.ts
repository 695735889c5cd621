import { range } from 'd3-array';
import { cutWindows } from '#quant/sequences/cut-windows';
import { type SequenceRows, windowCount, windowSize } from '#quant/sequences/sequence-rows';
import { SECOND } from '#shared/time';
import type { WindowPlan } from '#study/sequences/plan-windows';

/** What a manifest says of a model that reads windows. It takes the place of what is said of the features. */
export function windowsManifest({ layout, reach }: WindowPlan, warmUp: number): object {
  return {
    features: layout.features,
    sequence: { ...layout, warmUpSeconds: reach.span / SECOND },
    warmUpBars: Math.max(warmUp, reach.bars - 1),
  };
}

/** [rows][steps][channels × features] */
export function nestedWindows(sequence: SequenceRows): number[][][] {
  const width = windowSize(sequence) / sequence.steps;
  return range(windowCount(sequence)).map((row) => {
    const window = cutWindows(sequence, [row]);
    return range(sequence.steps).map((step) => [...window.subarray(step * width, (step + 1) * width)]);
  });
}
