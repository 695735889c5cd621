import { fittedResults } from '../formulas/fitted/fit-parameters';
import type { FeaturePlan } from '../formulas/plan';
import { stepsBehind } from '../formulas/schedule';

/** The part of a plan that a new fit changes, and the places that its results have in the whole. */
export function fittedPart(whole: FeaturePlan): { plan: FeaturePlan; results: number[] } {
  const results = [...new Set(fittedResults(whole).flat())];
  const places = (own: number[]): number[] => own.map((one) => results.indexOf(one)).filter((at) => at >= 0);
  const steps = stepsBehind(whole.steps, (step) => places(step.results).length > 0);
  return {
    results,
    plan: {
      buffers: whole.buffers,
      steps: steps.map((step) => ({ ...step, results: places(step.results) })),
      results: results.map((result) => whole.results[result]),
      loggedPrices: [],
    },
  };
}
