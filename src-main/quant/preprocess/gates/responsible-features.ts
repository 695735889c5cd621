import type { GateReport } from '#shared/results/gates';
import type { FittedPreprocess } from '../fitted';

const MOST_NAMED = 5;
/** A feature with less than this part of the first one's share is not named. */
const LEAST_PART = 0.2;

/** Carries a difference from step `gate` back to the input columns, in the scale that it had before any PCA. */
function amongInputs(
  { steps, accounts }: FittedPreprocess,
  gate: number,
  difference: Float64Array,
): Float64Array {
  const firstPca = steps.findIndex(({ type }) => type === 'project');
  return steps.slice(0, gate).reduceRight((after, step, place) => {
    const before = new Float64Array(accounts[place].columnsIn);
    if (step.type === 'keep') step.columns.forEach((column, k) => (before[column] = after[k]));
    else if (step.type === 'project') {
      step.components.forEach((loadings, k) => {
        for (let column = 0; column < before.length; column++) before[column] += after[k] * loadings[column];
      });
    } else if (step.type === 'scale' && firstPca >= 0 && place > firstPca) {
      return after.map((value, column) => value / step.scales[column]);
    } else return after;
    return before;
  }, difference);
}

/** Each row counts alike, so that one wild row does not speak for all. */
export function responsibleFeatures(
  fitted: FittedPreprocess,
  gate: number,
  differences: Float64Array[],
): GateReport['features'] {
  const shares = fitted.inputNames.map((name) => ({ name, share: 0 }));
  for (const difference of differences) {
    const squares = amongInputs(fitted, gate, difference).map((value) => value * value);
    const total = squares.reduce((a, b) => a + b) * differences.length;
    if (total > 0) squares.forEach((square, column) => (shares[column].share += square / total));
  }
  shares.sort((a, b) => b.share - a.share);
  return shares.slice(0, MOST_NAMED).filter(({ share }) => share > LEAST_PART * shares[0].share);
}
