/** A convex function's value and gradient at a point. */
export interface Evaluation {
  point: Float64Array;
  value: number;
  gradient: Float64Array;
}

export interface ConvexProblem {
  evaluate(point: Float64Array): Evaluation;
  /** Multiplies by a fixed guess at the inverse of the Hessian. */
  precondition(vector: Float64Array): Float64Array;
  /** Follows the evaluation of each accepted point, the start included. */
  onIteration(fraction: number): void;
}

/** Stop when a full step promises to lower the value by less than this. */
const TOLERANCE = 1e-10;
/** Values come from float32 sums, and cannot be compared more finely than this. */
const VALUE_NOISE = 1e-7;
const MOST_ITERATIONS = 1000;
const MOST_TRIALS = 30;
const REMEMBERED_STEPS = 30;

interface Step {
  move: Float64Array;
  gradientChange: Float64Array;
  curvature: number;
}

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index] * right[index];
  return sum;
}

function plusMultiple(base: Float64Array, factor: number, other: Float64Array): Float64Array {
  const result = new Float64Array(base.length);
  for (let index = 0; index < base.length; index++) result[index] = base[index] + factor * other[index];
  return result;
}

/** The gradient times the estimated inverse Hessian: the two-loop recursion. `steps` has the newest first. */
function newtonStep(problem: ConvexProblem, gradient: Float64Array, steps: Step[]): Float64Array {
  let vector = gradient;
  const shares = steps.map(({ move, gradientChange, curvature }) => {
    const share = dot(move, vector) / curvature;
    vector = plusMultiple(vector, -share, gradientChange);
    return share;
  });
  vector = problem.precondition(vector);
  if (steps.length > 0) {
    const { gradientChange, curvature } = steps[0];
    const scale = curvature / dot(gradientChange, problem.precondition(gradientChange));
    vector = vector.map((value) => scale * value);
  }
  return steps.reduceRight(
    (sum, { move, gradientChange, curvature }, index) =>
      plusMultiple(sum, shares[index] - dot(gradientChange, sum) / curvature, move),
    vector,
  );
}

/** Goes back along `step` to where the slope has flattened: the approximate Wolfe test (Hager and Zhang, 2005). */
function lineSearch(problem: ConvexProblem, from: Evaluation, step: Float64Array): Evaluation | null {
  const descent = dot(from.gradient, step);
  let tooShort = 0;
  let tooLong = Infinity;
  for (let trial = 0, length = 1; trial < MOST_TRIALS; trial++) {
    const reached = problem.evaluate(plusMultiple(from.point, -length, step));
    const remaining = dot(reached.gradient, step) / descent;
    if (!(reached.value <= from.value + VALUE_NOISE && remaining >= -0.9)) tooLong = length;
    else if (remaining > 0.9) tooShort = length;
    else return reached;
    length = tooLong === Infinity ? 4 * length : tooShort + (tooLong - tooShort) / (tooShort > 0 ? 2 : 4);
  }
  return null;
}

/** Preconditioned L-BFGS (Nocedal and Wright, 2006, algorithm 7.5), for values of about 1. */
export function minimise(problem: ConvexProblem, start: Float64Array, tolerance = TOLERANCE): Float64Array {
  let current = problem.evaluate(start);
  let steps: Step[] = [];
  let fraction = 0;
  for (let iteration = 0; ; iteration++) {
    const step = newtonStep(problem, current.gradient, steps);
    const promised = dot(current.gradient, step);
    const done = !(promised > tolerance) || iteration === MOST_ITERATIONS;
    fraction = done ? 1 : Math.max(fraction, Math.log(promised) / Math.log(tolerance));
    problem.onIteration(fraction);
    // A failed search means that rounding hides whatever is left to gain.
    const next = done ? null : lineSearch(problem, current, step);
    if (!next) return current.point;
    const move = plusMultiple(next.point, -1, current.point);
    const gradientChange = plusMultiple(next.gradient, -1, current.gradient);
    steps = [{ move, gradientChange, curvature: dot(move, gradientChange) }, ...steps].slice(
      0,
      REMEMBERED_STEPS,
    );
    current = next;
  }
}
