import { range, sum } from 'd3-array';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { DifferencePoint, DifferenceSearch } from '#shared/results/formulas';
import { scratchArena } from '../../kernels/arena';
import { adf } from '../../statistics/adf';
import { adfCriticalValues } from '../../statistics/adf-distribution';
import { weightedCorrelation } from '../../statistics/label-correlation';
import { fractionalWeights } from '../fractional-weights';
import { fractionalFilter } from '../parts/fractional-filter';

/** d is tried in hundredths: every fifth for the curve, then each one below the first of those that passes. */
const STEPS = 100;
const STRIDE = 5;
const FEWEST_ROWS = 50;

/** The most weights that any d of the search has. */
export function searchReach(tolerance: number): number {
  return Math.max(...range(STEPS + 1).map((step) => fractionalWeights(step / STEPS, tolerance).length));
}

export function filterParameters(reach: number, d: number, tolerance: number): number[] {
  return [reach, fractionalWeights(d, tolerance).length, d, tolerance];
}

function differenced(run: Float64Array, parameters: number[]): Float64Array {
  const arena = scratchArena();
  const memory = arena.array(Float64Array, fractionalFilter.memorySize(...parameters)).fill(NaN);
  const [output, series] = [arena.array(Float64Array, run.length), arena.array(Float64Array, run.length)];
  series.set(run);
  fractionalFilter.advance(memory, parameters, output, series);
  return output.slice(fractionalFilter.warmUp(...parameters));
}

function joined(runs: Float64Array[]): Float64Array {
  const all = new Float64Array(sum(runs, ({ length }) => length));
  runs.reduce((start, run) => (all.set(run, start), start + run.length), 0);
  return all;
}

/** The least d at which the ADF test finds the series stationary at the 5% level. Every d is tried on the same rows. */
export function searchDifference(allRuns: Float64Array[], tolerance: number): DifferenceSearch {
  const reach = searchReach(tolerance);
  const runs = allRuns.filter(({ length }) => length >= reach);
  const original = joined(runs.map((run) => run.subarray(reach - 1)));
  if (original.length < FEWEST_ROWS) {
    throw new InputError(
      `The search for d needs ${countText(reach - 1 + FEWEST_ROWS)} training bars in a row at a tolerance of ${tolerance}. ` +
        'Give d, as in fracDiff(close, 0.4), or a larger tolerance, as in leastFracDiff(close, 0.01).',
      'features.formulas',
    );
  }
  const evenWeights = new Float64Array(original.length).fill(1);
  const criticalValue = adfCriticalValues(original.length)['5%'];
  const passes = ({ statistic }: DifferencePoint): boolean => statistic !== null && statistic < criticalValue;
  function pointAt(step: number): DifferencePoint {
    const d = step / STEPS;
    const results = runs.map((run) => differenced(run, filterParameters(reach, d, tolerance)));
    return {
      d,
      statistic: adf(results)?.statistic ?? null,
      correlation: weightedCorrelation(original, joined(results), evenWeights),
    };
  }
  const curve = range(0, STEPS + 1, STRIDE).map(pointAt);
  const first = curve.findIndex(passes);
  if (first > 0) curve.splice(first, 0, ...range((first - 1) * STRIDE + 1, first * STRIDE).map(pointAt));
  return { d: curve.find(passes)?.d ?? 1, passes: first >= 0, criticalValue, curve };
}
