import { group, rollup, sum } from 'd3-array';
import type { Bands } from '#quant/networks/bands';
import { ascendingOrder } from '#quant/row-numbers';
import { type Predictions, takePredictions } from '#quant/statistics/evaluate';
import { joined, take } from '#quant/take';
import type { GateReport } from '#shared/results/gates';
import type { LabelSettings } from '#shared/schema/labels';
import type { Dataset } from '../stages/dataset-stage';
import { classesAmong } from '../stages/fold-stage';
import type { HeldOut } from './held-out';

/** How a higher label bears on the price that follows: a peak comes before a fall, and a formula may mean anything. */
export const MOVE_SIGNS: Record<LabelSettings['type'], number> = {
  tripleBarrier: 1,
  forwardReturn: 1,
  trendScan: 1,
  extrema: -1,
  forwardMean: 0,
  formula: 0,
};

/** Probabilities over more classes than the model has: it gives the others none. */
function widened(outputs: Float64Array, known: number[], classes: number[]): Float64Array {
  if (known.length === classes.length) return outputs;
  const places = known.map((label) => classes.indexOf(label));
  const wide = new Float64Array((outputs.length / known.length) * classes.length);
  outputs.forEach((probability, at) => {
    wide[Math.floor(at / known.length) * classes.length + places[at % known.length]] = probability;
  });
  return wide;
}

function movesOf({ labels }: Dataset, rows: Uint32Array, sign: number): Float64Array {
  const entries = take(labels.entryPrice, rows);
  const hasReturns = entries.every((price) => price > 0);
  return take(labels.move, rows).map((move, place) => (sign * move) / (hasReturns ? entries[place] : 1));
}

function joinedBand(bands: Bands[]): Bands | undefined {
  if (bands.length === 0) return undefined;
  const all = (name: keyof Bands): Float64Array => joined(bands.map((band) => band[name]));
  return { deviation: all('deviation'), low: all('low'), high: all('high') };
}

/**
 * Several folds' predictions as one run in time order. Those of one row stay in the order of their folds.
 * @param known The classes that the outputs are of.
 */
export function pooled(
  dataset: Dataset,
  labelType: LabelSettings['type'],
  known: number[],
  parts: Omit<HeldOut, 'gates'>[],
): Predictions {
  const { labels } = dataset;
  const row = joined(parts.map((part) => part.rows));
  const classes = [...new Set([...known, ...classesAmong(dataset, row)])].sort((a, b) => a - b);
  const all = {
    classes,
    row,
    time: take(labels.time, row),
    knownTime: take(labels.knownTime, row),
    truth: take(labels.label, row).map((label) => (classes.length > 0 ? classes.indexOf(label) : label)),
    outputs: widened(joined(parts.map((part) => part.outputs)), known, classes),
    baseline: widened(joined(parts.map((part) => part.baseline)), known, classes),
    band: joinedBand(parts.flatMap(({ band }) => band ?? [])),
    move: MOVE_SIGNS[labelType] === 0 ? null : movesOf(dataset, row, MOVE_SIGNS[labelType]),
    trusted: joined(parts.map((part) => part.trusted)),
    isCrossed: parts.length > 1,
  };
  if (parts.length === 1) return all;
  return takePredictions(all, ascendingOrder(row));
}

/** Each gate's verdicts over all the folds. */
export function pooledGates(parts: HeldOut[]): GateReport[] {
  const byStep = group(
    parts.flatMap(({ gates }) => gates),
    ({ step }) => step,
  );
  return [...byStep.values()].map((reports) => {
    const rejected = sum(reports, (report) => report.rejected);
    const shares = rollup(
      reports.flatMap((report) =>
        report.features.map(({ name, share }) => ({ name, share: (share * report.rejected) / rejected })),
      ),
      (named) => sum(named, ({ share }) => share),
      ({ name }) => name,
    );
    const most = Math.max(...reports.map(({ features }) => features.length));
    const features = [...shares]
      .map(([name, share]) => ({ name, share }))
      .sort((one, other) => other.share - one.share);
    return {
      ...reports[0],
      rows: sum(reports, ({ rows }) => rows),
      rejected,
      features: features.slice(0, most),
    };
  });
}
