import type { Workshop } from '../learner';
import type { RowLoss } from '../row-loss';
import { correlationSolvers, type CorrelationSolver } from './correlation-solver';
import { linearObjective } from './linear-objective';
import type { LinearWeights } from './linear-scores';
import type { ConvexProblem } from './minimise';

/** Few enough that a block's features are still in the cache when the gradient reads them again. */
export const BLOCK_ROWS = 1024;

/** Divides by a guess at the Hessian: for each score, the features' correlations times the loss's curvature. */
function precondition(
  vector: Float64Array,
  curvatures: number[],
  solvers: CorrelationSolver[],
): Float64Array {
  const width = vector.length / solvers.length;
  const solved = solvers.flatMap((solve, k) => {
    const intercept = (k + 1) * width - 1;
    const part = [...solve(vector.subarray(k * width, intercept)), vector[intercept]];
    return part.map((value) => value / curvatures[k]);
  });
  return Float64Array.from(solved);
}

/** Returns what poses the fit of linear scores to a table that is already standardised, with a ridge for each feature. */
export function linearProblem(
  workshop: Workshop,
  loss: RowLoss,
): (ridges: number[], curvatures: number[]) => Omit<ConvexProblem, 'onIteration'> {
  const solversFor = correlationSolvers(workshop);
  const evaluate = linearObjective(workshop, loss);
  return (ridges, curvatures) => {
    const solvers = solversFor(curvatures.map((curvature) => ridges.map((ridge) => ridge / curvature)));
    return {
      evaluate: (point) => evaluate(point, ridges),
      precondition: (vector) => precondition(vector, curvatures, solvers),
    };
  };
}

/** The point at which every coefficient is 0. */
export function flatPoint(intercepts: number[], featureCount: number): Float64Array {
  return Float64Array.from(intercepts.flatMap((intercept) => [...new Float64Array(featureCount), intercept]));
}

export function weightsAt(point: Float64Array, featureCount: number): LinearWeights {
  const width = featureCount + 1;
  const starts = Array.from({ length: point.length / width }, (_, k) => k * width);
  return {
    coefficients: starts.map((start) => [...point.subarray(start, start + featureCount)]),
    intercepts: starts.map((start) => point[start + featureCount]),
  };
}
