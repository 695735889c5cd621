import { rollups, sort, sum } from 'd3-array';
import { explainModel } from '#quant/models/models';
import { scoreCount } from '#quant/models/outputs';
import type { Importance } from '#shared/results/models';
import type { Dataset } from '../stages/dataset-stage';
import type { FoldFit } from '../stages/fit-stage';

/** What a fold's model says of its own columns, by name, since preprocessing may keep others in another fold. */
export interface FoldExplanation {
  gain?: { name: string; share: number }[];
  coefficients?: { name: string; label: number; value: number }[];
}

export function explainFit(
  { summary, formulas }: Dataset,
  classes: number[],
  { model, preprocess }: FoldFit,
): FoldExplanation {
  const { gain, coefficients } = explainModel(model);
  const { names } = preprocess[preprocess.length - 1];
  const isOwn = preprocess[0].sources[0] !== null;
  const formulaOf = new Map(isOwn ? summary.columns.map((name, column) => [name, formulas[column]]) : []);
  const scored = model.learnedClasses.slice(-scoreCount(model));
  return {
    gain: gain?.map((share, column) => ({ name: formulaOf.get(names[column]) ?? names[column], share })),
    coefficients: coefficients?.flatMap((values, score) =>
      values.map((value, column) => ({ name: names[column], label: classes[scored[score]] ?? NaN, value })),
    ),
  };
}

/** The means over the folds. A column that a fold dropped counts as 0 there. */
export function meanExplanation(folds: FoldExplanation[]): Omit<Importance, 'permutation'> {
  const gains = folds.flatMap(({ gain }) => gain ?? []);
  const coefficients = folds.flatMap((fold) => fold.coefficients ?? []);
  const shares = rollups(
    gains,
    (own) => sum(own, ({ share }) => share) / folds.length,
    ({ name }) => name,
  );
  const labels = sort(new Set(coefficients.map(({ label }) => label)));
  const columns = rollups(
    coefficients,
    (own) =>
      labels.map((label) => sum(own, (one) => (Object.is(one.label, label) ? one.value : 0)) / folds.length),
    ({ name }) => name,
  );
  return {
    ...(gains.length > 0 && {
      gain: sort(shares, ([, share]) => -share).map(([name, share]) => ({ name, share })),
    }),
    ...(coefficients.length > 0 && {
      coefficients: {
        labels: labels.filter(Number.isFinite),
        columns: sort(columns, ([, values]) => -Math.hypot(...values)).map(([name, values]) => ({
          name,
          values,
        })),
      },
    }),
  };
}
